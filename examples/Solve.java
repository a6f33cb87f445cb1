import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import libkiller.HintMode;
import libkiller.KillerException;
import libkiller.Puzzle;

/** Solves and grades the puzzle in a file, and prints its first hint. See docs/java.md. */
final class Solve {
    public static void main(String[] arguments) {
        if (arguments.length != 1) {
            fail("usage: Solve FILE");
        }
        try (var puzzle = Puzzle.parse(Files.readAllBytes(Path.of(arguments[0])))) {
            puzzle.setTimeLimit(Duration.ofSeconds(10));
            System.out.println(Arrays.toString(puzzle.onlySolution())); // Throws for none or several.
            System.out.println("Difficulty: " + puzzle.grade().orElseThrow().difficulty().label());
            for (var step : puzzle.hint(HintMode.PLACEMENT, puzzle.givens()).orElseThrow()) {
                System.out.println("Hint: " + step.text());
            }
        } catch (KillerException failure) {
            fail(failure.getMessage());
        } catch (IOException failure) {
            fail("cannot read the file: " + failure);
        }
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
