package libkiller;

import static org.junit.jupiter.api.Assertions.*;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;

/** The puzzles of bindings/cases.md, whose cases the tests are named after. */
final class Fixtures {
    static final String SMALL_TEXT = """
            size: 4
            5: r1c1 r1c2
            9: r1c3 r1c4 r2c4
            7: r2c1 r3c1
            6: r2c2 r2c3 r3c3
            6: r3c2 r4c1 r4c2
            7: r3c4 r4c3 r4c4
            """;
    static final List<Cage> SMALL = List.of(Cage.of(5, 0, 1), Cage.of(9, 2, 3, 7),
            Cage.of(7, 4, 8), Cage.of(6, 5, 6, 10), Cage.of(6, 9, 12, 13), Cage.of(7, 11, 14, 15));
    static final String SOLUTION = "1423321441322341";
    static final List<String> LOOSE =
            List.of(SOLUTION, "1432321441232341", "1432321443212143");
    static final String TITLE = "Größe <4> 🧩";
    static final int[] ROWS = grid("0000111122223333");

    private Fixtures() {}

    static Puzzle build(List<Cage> cages) {
        var puzzle = new Puzzle(2, 2);
        cages.forEach(puzzle::addCage);
        return puzzle;
    }

    static Puzzle small() {
        return build(SMALL);
    }

    static Puzzle loose() {
        return build(SMALL.subList(0, 3));
    }

    static Puzzle broken() {
        return build(List.of(Cage.of(3, 0, 1), Cage.of(7, 14, 15), Cage.of(4, 2, 3)));
    }

    /** Reads a digit per cell, and leaves the rest of a 4x4 empty. */
    static int[] grid(String digits) {
        return Arrays.copyOf(digits.chars().map(digit -> digit - '0').toArray(), 16);
    }

    static String digits(int[] grid) {
        return IntStream.of(grid).mapToObj(String::valueOf).collect(Collectors.joining());
    }

    static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }

    static KillerException fails(Status status, Executable body) {
        var failure = assertThrows(KillerException.class, body);
        assertEquals(status, failure.status());
        return failure;
    }

    static void stops(Stop limit, Executable body) {
        assertEquals(Optional.of(limit), fails(Status.STOPPED, body).stop());
    }
}
