package libkiller;

import java.util.List;

/**
 * Something that a message speaks of.
 *
 * @param name its name in the message's template
 * @param kind what the values are
 * @param words how the sentence puts it
 * @param values the same as numbers
 */
public record Argument(String name, ArgumentKind kind, String words, List<Integer> values) {}
