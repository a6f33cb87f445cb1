import java.util.Arrays;
import libkiller.Difficulty;
import libkiller.HintMode;
import libkiller.Puzzle;
import libkiller.Settings;

/** Generates a game and plays it to the end by hints. See docs/java.md. */
public final class Play {
    private Play() {}

    public static void main(String[] arguments) {
        try (var puzzle = new Puzzle()) {
            puzzle.generate(Settings.DEFAULT.withDifficulty(Difficulty.EASY), 7, 0).orElseThrow();
            int[] entries = puzzle.givens();
            while (!puzzle.check(entries).finished()) {
                for (var step : puzzle.hint(HintMode.PLACEMENT, entries).orElseThrow()) {
                    System.out.println(step.text());
                    step.placements().forEach(placed -> entries[placed.cell()] = placed.digit());
                }
            }
            if (!Arrays.equals(entries, puzzle.onlySolution())) {
                throw new AssertionError("the hints did not lead to the solution");
            }
            System.out.println("Solved by hints.");
        }
    }
}
