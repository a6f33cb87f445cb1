package libkiller;

/**
 * Something in a text that was seen and not used as a rule.
 *
 * @param kind what it is
 * @param text an English sentence
 */
public record Note(NoteKind kind, String text) {}
