package libkiller;

import java.util.Arrays;
import java.util.List;

/**
 * A game part way through.
 *
 * @param entries a digit per cell, with 0 for an empty one
 * @param marks an empty list, or a set per cell that is empty where the player has made no marks
 */
public record Position(int[] entries, List<DigitSet> marks) {
    /** Makes one with no pencil marks. */
    public Position(int[] entries) {
        this(entries, List.of());
    }

    // A record would compare and print its array by reference.
    @Override
    public boolean equals(Object other) {
        return other instanceof Position that && Arrays.equals(entries, that.entries) && marks.equals(that.marks);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(entries) + marks.hashCode();
    }

    @Override
    public String toString() {
        return "Position[entries=" + Arrays.toString(entries) + ", marks=" + marks + "]";
    }
}
