package libkiller;

import java.util.List;

/**
 * A sentence of a step, violation or conflict, with the data for wording it yourself.
 *
 * @param depth how much it gives away
 * @param key such as "cannot_be"; a later library may add keys, so fall back on the sentence
 * @param sentence in the puzzle's language
 * @param arguments what the sentence speaks of
 */
public record Message(Depth depth, String key, String sentence, List<Argument> arguments) {}
