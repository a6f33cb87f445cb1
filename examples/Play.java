import java.util.Arrays;
import libkiller.Difficulty;
import libkiller.HintMode;
import libkiller.Position;
import libkiller.Puzzle;
import libkiller.Settings;

/** Generates a game and plays it to the end by hints. See docs/java.md. */
public final class Play {
    private Play() {}

    public static void main(String[] arguments) {
        try (var puzzle = new Puzzle()) {
            puzzle.generate(Settings.DEFAULT.withDifficulty(Difficulty.EASY), 7, 0).orElseThrow();
            var game = new Position(puzzle.givens());
            while (!puzzle.check(game.entries()).finished()) {
                for (var step : puzzle.hint(HintMode.STEP, game.entries(), game.marks()).orElseThrow()) {
                    System.out.println(step.text());
                    game = puzzle.applyStep(step, game);
                }
            }
            if (!Arrays.equals(game.entries(), puzzle.onlySolution())) {
                throw new AssertionError("the hints did not lead to the solution");
            }
            System.out.println("Solved by hints.");
        }
    }
}
