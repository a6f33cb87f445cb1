package libkiller;

/**
 * What a player is told of a technique, in the puzzle's language.
 *
 * @param technique the technique, or the kind of mistake
 * @param title its name
 * @param explanation a sentence or two
 */
public record Lesson(Technique technique, String title, String explanation) {}
