package libkiller;

import static libkiller.Fixtures.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Building, solving and counting. */
final class SolvingTest {
    @Test
    void solve() {
        assertArrayEquals(grid(SOLUTION), small().solve().orElseThrow());
        assertEquals(Status.OK, small().solveUnique().status());
        assertEquals(1, small().solveTwice().size());
        var several = loose().solveUnique();
        assertEquals(Status.MULTIPLE_SOLUTIONS, several.status());
        assertTrue(LOOSE.contains(digits(several.orElseThrow())));
        var two = loose().solveTwice().stream().map(Fixtures::digits).filter(LOOSE::contains);
        assertEquals(2L, two.distinct().count());
        var none = broken().solve();
        assertEquals(Status.NO_SOLUTION, none.status());
        assertTrue(none.value().isEmpty() && !none.message().isEmpty());
        assertEquals(List.of(), broken().solveTwice());
    }

    @Test
    void onlySolution() {
        assertArrayEquals(grid(SOLUTION), small().onlySolution());
        assertFalse(fails(Status.MULTIPLE_SOLUTIONS, loose()::onlySolution).getMessage().isEmpty());
        assertFalse(fails(Status.NO_SOLUTION, broken()::onlySolution).getMessage().isEmpty());
    }

    @Test
    void count() {
        Puzzle given = new Puzzle(2, 2), diagonal = new Puzzle(2, 2), striped = new Puzzle(2, 2);
        given.setCell(0, 1);
        diagonal.setDiagonals(EnumSet.allOf(Diagonal.class));
        striped.setRegions(ROWS);
        var puzzles = Stream.of(
                small(), loose(), broken(), new Puzzle(2, 2), given, diagonal, striped, new Puzzle(1, 4));
        assertEquals(List.of(1L, 3L, 0L, 288L, 72L, 48L, 576L, 576L), puzzles.map(Puzzle::count).toList());
        assertEquals(2L, loose().count(2));
        assertEquals(new Estimate(3, 0), loose().estimate(100, 1));
    }

    @Test
    void step() {
        var puzzle = loose();
        for (int round = 0; round < 2; round++) {
            var stepped = Stream.generate(() -> digits(puzzle.nextSolution().orElseThrow())).limit(3);
            assertEquals(LOOSE, stepped.sorted().toList());
            assertEquals(Optional.empty(), puzzle.nextSolution());
            puzzle.rewind();
        }
        assertEquals(LOOSE, puzzle.solutions().map(Fixtures::digits).sorted().toList());
        assertEquals(5L, new Puzzle().solutions().limit(5).count());
    }

    @Test
    void readBack() {
        var puzzle = small();
        assertEquals(4, puzzle.side());
        assertEquals(SMALL, puzzle.cages());
        var copy = puzzle.copy();
        IntStream.of(5, 4, 3).forEach(copy::removeCage);
        assertEquals(List.of(3L, 1L), List.of(copy.count(), puzzle.count()));
        var extra = new Cage(Cage.NO_SUM, List.of(0, 15), Set.of(CageOption.OVERLAPS));
        puzzle.addCage(extra);
        puzzle.setCell(1, 4);
        puzzle.setRegions(ROWS);
        puzzle.setDiagonals(Set.of(Diagonal.ANTI));
        assertEquals(extra, last(puzzle.cages()));
        assertArrayEquals(grid("04"), puzzle.givens());
        assertArrayEquals(ROWS, puzzle.regions());
        assertEquals(Set.of(Diagonal.ANTI), puzzle.diagonals());
    }

    @Test
    void candidates() {
        var sets = loose().candidates().orElseThrow();
        assertEquals(DigitSet.of(1), sets.get(0));
        assertEquals(List.of(2, 3), sets.get(2).digits());
        assertEquals(List.of(1, 2, 3), sets.get(11).digits());
        assertEquals(Status.NO_SOLUTION, broken().candidates().status());
    }

    @Test
    void conflict() {
        var conflict = broken().conflict().orElseThrow();
        assertEquals(
                new Conflict(ConflictKind.MINIMAL, conflict.text(), List.of(0, 2), List.of(), conflict.messages(),
                        List.of()),
                conflict);
        assertFalse(conflict.text().isEmpty());
        assertEquals(Optional.empty(), small().conflict());
    }

    @Test
    void errors() {
        var puzzle = small();
        var failure = assertThrows(KillerException.class, () -> puzzle.addCage(4, 0, 1));
        assertTrue(failure.status() == Status.BAD_CAGE && failure.getMessage().contains("r1c1"));
        assertArrayEquals(grid(SOLUTION), puzzle.solve().orElseThrow());
        fails(Status.BAD_TEXT, () -> Puzzle.parse("not a puzzle"));
        fails(Status.BAD_ARGUMENT, () -> new Puzzle(5, 5));
        fails(Status.BAD_ARGUMENT, () -> puzzle.check(new int[3]));
        fails(Status.BAD_ARGUMENT, () -> puzzle.check(Arrays.copyOf(new int[] {257}, 16)));
        fails(Status.BAD_ARGUMENT, () -> puzzle.setThreads(0));
        fails(Status.BAD_ARGUMENT, () -> puzzle.count(-1));
    }

    @Test
    void nullArguments() {
        var puzzle = small();
        assertThrows(NullPointerException.class, () -> puzzle.setRegions(null));
        assertThrows(NullPointerException.class, () -> puzzle.check(null));
        assertThrows(NullPointerException.class, () -> Puzzle.parse((byte[]) null));
        assertThrows(NullPointerException.class, () -> Puzzle.readAll((byte[]) null, null));
    }

    @Test
    void laterLibrary() {
        var failure = new KillerException(-99, "new");
        assertEquals(List.of(Status.UNKNOWN, -99), List.of(failure.status(), failure.code()));
        assertEquals("unknown", Technique.of(99).label());
        assertEquals(ViolationKind.UNKNOWN, ViolationKind.of(99));
        assertEquals(HouseKind.UNKNOWN, House.of(917).kind());
    }
}
