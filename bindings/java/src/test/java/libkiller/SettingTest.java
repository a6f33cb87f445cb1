package libkiller;

import static libkiller.Fixtures.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Generating, and a setter's drafts. */
final class SettingTest {
    @Test
    void generate() {
        var puzzle = new Puzzle(2, 3);
        var easy = Settings.DEFAULT.withDifficulty(Difficulty.EASY);
        var texts = Stream.of(0, 0, 1).map(index -> {
            assertArrayEquals(puzzle.generate(easy, 7, index).orElseThrow(), puzzle.onlySolution());
            assertEquals(Difficulty.EASY, puzzle.grade().orElseThrow().difficulty());
            return puzzle.write(Format.TEXT);
        }).toList();
        assertTrue(texts.get(0).equals(texts.get(1)) && !texts.get(0).equals(texts.get(2)));
        assertArrayEquals(puzzle.onlySolution(), puzzle.harden(Settings.DEFAULT, 7, 100).orElseThrow());
        fails(Status.BAD_ARGUMENT, () -> puzzle.generate(easy.withCageSizes(5, 3), 7, 0));
    }

    @Test
    void wishes() {
        var beginner = generated(new Puzzle(), Settings.DEFAULT.withBeginner(true));
        assertTrue(IntStream.of(beginner.givens()).sum() > 0);
        var jigsaw = generated(new Puzzle(2, 3), Settings.DEFAULT.withJigsaw(true));
        assertFalse(Arrays.equals(new Puzzle(2, 3).regions(), jigsaw.regions()));
        assertFalse(generated(new Puzzle(2, 3), Settings.DEFAULT.withGreaterThan(true)).rules().isEmpty());

        var grade = gradeOf(Settings.DEFAULT.withScoreRange(40, 45)
                .withRequired(Set.of(Technique.INNIE_OUTIE))
                .withForbidden(Set.of(Technique.VIRTUAL_CAGE)));
        assertTrue(grade.score() >= 40 && grade.score() <= 45);
        assertTrue(grade.steps().containsKey(Technique.INNIE_OUTIE));
        assertFalse(grade.steps().containsKey(Technique.VIRTUAL_CAGE));

        var extreme = Settings.DEFAULT.withDifficulty(Difficulty.EXTREME);
        assertEquals(1, gradeOf(extreme.withMaxTrials(1)).steps().get(Technique.TRIAL));
        fails(Status.BAD_ARGUMENT, () -> gradeOf(extreme.withMaxTrials(0)));
    }

    @Test
    void fill() {
        var puzzle = new Puzzle(2, 2);
        SMALL.forEach(cage -> puzzle.addCage(new Cage(Cage.NO_SUM, cage.cells(), Set.of())));
        assertArrayEquals(puzzle.fill(Settings.DEFAULT, 1).orElseThrow(), puzzle.onlySolution());
        assertEquals(Difficulty.EASY, puzzle.grade().orElseThrow().difficulty());
        assertEquals(SMALL.stream().map(Cage::cells).toList(),
                puzzle.cages().stream().map(Cage::cells).toList());
    }

    @Test
    void repair() {
        var repair = loose().repair(1);
        assertEquals(Status.MULTIPLE_SOLUTIONS, repair.status());
        assertEquals(List.of(2, 3, 9, 10, 11, 13, 15), repair.cells());
        assertFalse(repair.suggestions().isEmpty());
        for (var suggestion : repair.suggestions()) {
            assertFalse(suggestion.text().isEmpty() || suggestion.cells().isEmpty());
            assertEquals(1, suggestion.puzzle().count());
        }
        assertEquals(Status.NO_SOLUTION, broken().repair(1).status());
        var needless = small().repair(1);
        assertEquals(new Repair(Status.OK, needless.text(), List.of(), List.of()), needless);
    }

    @Test
    void reduce() {
        var puzzle = small();
        var reduction = puzzle.reduce(Difficulty.EXTREME, 1).orElseThrow();
        var removed = reduction.removed().cages();
        assertFalse(removed.isEmpty());
        assertEquals(SMALL.size() - puzzle.cages().size(), removed.size());
        assertTrue(reduction.redundant().cages().containsAll(removed));
        assertArrayEquals(grid(SOLUTION), puzzle.onlySolution());
        var hidden = small();
        var hiding = Settings.DEFAULT.withDifficulty(Difficulty.EXTREME).withHideSums(true);
        assertFalse(hidden.reduce(hiding, 1).orElseThrow().removed().cages().isEmpty());
        assertEquals(SMALL.size(), hidden.cages().size());
        assertEquals(Status.MULTIPLE_SOLUTIONS, loose().reduce(Difficulty.EXTREME, 1).status());
    }

    private static Puzzle generated(Puzzle puzzle, Settings settings) {
        puzzle.generate(settings, 1, 0).orElseThrow();
        return puzzle;
    }

    private static Grade gradeOf(Settings settings) {
        return generated(new Puzzle(), settings).grade().orElseThrow();
    }
}
