package libkiller;

import static libkiller.Fixtures.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A player's questions. */
final class PlayingTest {
    @Test
    void check() {
        var puzzle = small();
        assertEquals(new Check(true, List.of()), puzzle.check(grid(SOLUTION)));
        var repeat = puzzle.check(grid("1000000000001")).violations().get(0);
        assertEquals(ViolationKind.REPEAT_IN_HOUSE, repeat.kind());
        assertEquals(List.of(0, 12), repeat.cells());
        assertEquals(List.of(new House(HouseKind.COLUMN, 0)), repeat.houses());
        assertEquals(new Check(false, List.of()), puzzle.check(grid("2")));
        assertEquals(List.of(0), puzzle.wrongEntries(grid("2")).orElseThrow());
    }

    @Test
    void combinations() {
        var both = List.of(DigitSet.of(1, 4), DigitSet.of(2, 3));
        assertEquals(both, small().sumCombinations(2, 5));
        assertEquals(both.subList(0, 1), small().cageCombinations(0, grid("002"), List.of()));
        var marks = new ArrayList<>(Collections.nCopies(16, DigitSet.of()));
        marks.set(0, DigitSet.of(2));
        assertEquals(both.subList(1, 2), small().cageCombinations(0, grid(""), marks));
    }

    @Test
    void hint() {
        var puzzle = small();
        int[] filled = grid("");
        for (var step : puzzle.hint(HintMode.PATH, filled).orElseThrow()) {
            step.placements().forEach(placed -> filled[placed.cell()] = placed.digit());
        }
        assertArrayEquals(grid(SOLUTION), filled);
        filled[15] = 0;
        var last = last(puzzle.hint(HintMode.PLACEMENT, filled).orElseThrow());
        assertEquals(List.of(new CellDigit(15, 1)), last.placements());
        var mistake = puzzle.hint(HintMode.STEP, grid("2")).orElseThrow().get(0);
        assertEquals(Technique.WRONG_ENTRY, mistake.technique());
        assertEquals(Status.MULTIPLE_SOLUTIONS, loose().hint(HintMode.STEP, grid("")).status());
    }

    @Test
    void grade() {
        var grade = small().grade().orElseThrow();
        assertTrue(grade.score() < 100 && !grade.steps().isEmpty());
        assertFalse(grade.steps().containsKey(Technique.TRIAL));
        assertEquals("easy", Difficulty.EASY.label());
        assertEquals(Status.MULTIPLE_SOLUTIONS, loose().grade().status());
    }

    @Test
    void digitSets() {
        var set = DigitSet.of(1, 4);
        assertEquals(DigitSet.of(1, 2, 4), set.with(2));
        assertEquals(DigitSet.of(1), set.without(4));
        assertEquals(DigitSet.of(4), set.toggle(1));
        assertEquals(List.of(set, set, set), List.of(set.with(1), set.without(3), set.toggle(2).toggle(2)));
        fails(Status.BAD_ARGUMENT, () -> set.with(33));
    }

    @Test
    void pencilMarks() {
        var marks = small().pencilMarks(grid("1"));
        assertEquals(DigitSet.of(), marks.get(0));
        assertEquals(DigitSet.of(2, 3, 4), marks.get(1));
        assertEquals(DigitSet.of(1, 2, 3, 4), marks.get(15));
    }

    @Test
    void messages() {
        var puzzle = small();
        var step = lastStepForCell15(puzzle);
        assertEquals(List.of(new CellDigit(15, 1)), step.placements());
        assertTrue(step.roles().contains(new CellRole(15, Role.TARGET)));
        assertEquals(Depth.NUDGE, step.messages().get(0).depth());
        assertEquals(Depth.ANSWER, last(step.messages()).depth());
        assertFalse(keys(step).contains(""));
        var argument = last(step.messages()).arguments().get(0);
        assertFalse(argument.name().isEmpty() || argument.words().isEmpty() || argument.values().isEmpty());
        assertNotEquals(ArgumentKind.UNKNOWN, argument.kind());
        assertFalse(puzzle.check(grid("11")).violations().get(0).messages().isEmpty());
        assertFalse(broken().conflict().orElseThrow().messages().isEmpty());

        puzzle.setLanguage("zh-Hans");
        var chinese = lastStepForCell15(puzzle);
        assertNotEquals(last(step.messages()).sentence(), last(chinese.messages()).sentence());
        assertEquals(keys(step), keys(chinese));
        fails(Status.BAD_ARGUMENT, () -> puzzle.setLanguage("xx"));
    }

    @Test
    void partialMarks() {
        var marks = new ArrayList<>(Collections.nCopies(16, DigitSet.of()));
        marks.set(0, DigitSet.of(2));
        assertTrue(isMistake(small().hint(HintMode.STEP, grid(""), marks)));
        assertFalse(isMistake(small().hint(HintMode.STEP, grid(""), marks, true)));
        assertTrue(isMistake(small().hintForCell(HintMode.STEP, 15, grid(""), marks, false)));
        assertFalse(isMistake(small().hintForCell(HintMode.STEP, 15, grid(""), marks, true)));
    }

    @Test
    void apply() {
        var puzzle = small();
        var start = new Position(grid("2"));
        assertEquals(List.of(0), puzzle.hint(HintMode.STEP, start.entries()).orElseThrow().get(0).erasures());
        var position = start;
        for (int turn = 0; turn < 80; turn++) {
            for (var step : puzzle.hint(HintMode.STEP, position.entries(), position.marks()).orElseThrow()) {
                position = puzzle.applyStep(step, position);
            }
        }
        assertEquals(new Position(grid(SOLUTION), Collections.nCopies(16, DigitSet.of())), position);
        assertArrayEquals(grid("2"), start.entries());
    }

    @Test
    void tutorial() {
        var puzzle = small();
        var first = puzzle.techniques().get(0);
        assertEquals(Technique.LAST_CELL, first.technique());
        assertEquals("Last cell of a cage", first.title());
        assertTrue(first.explanation().contains("one empty cell"));
        var start = puzzle.practice(first.technique()).orElseThrow().get(0);
        var steps = puzzle.hintByTechnique(first.technique(), start.entries(), start.marks()).orElseThrow();
        assertEquals(first.technique(), steps.get(0).technique());
        assertEquals(List.of(), puzzle.hintByTechnique(first.technique(), grid(""), List.of()).orElseThrow());
        assertEquals(List.of(), puzzle.practice(Technique.TRIAL).orElseThrow());
    }

    @Test
    void translation() {
        var puzzle = small();
        var file = "msgctxt \"last_cell\"\nmsgid \"last cell of a cage\"\nmsgstr \"dernière case\"\n";
        puzzle.setTranslation(file);
        var refusal = fails(Status.BAD_TEXT, () -> puzzle.setTranslation(file + "oops"));
        assertTrue(refusal.getMessage().contains("line 4: "));
        var lessons = puzzle.copy().techniques();
        assertEquals("Dernière case", lessons.get(0).title());
        assertEquals("Naked single", lessons.get(1).title());
    }

    private static Step lastStepForCell15(Puzzle puzzle) {
        return last(puzzle.hintForCell(HintMode.PLACEMENT, 15, grid("")).orElseThrow());
    }

    private static List<String> keys(Step step) {
        return step.messages().stream().map(Message::key).toList();
    }

    private static boolean isMistake(Result<List<Step>> hint) {
        return hint.orElseThrow().get(0).technique() == Technique.WRONG_MARKS;
    }
}
