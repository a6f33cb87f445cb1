package libkiller;

import static libkiller.Fixtures.*;
import static org.junit.jupiter.api.Assertions.*;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The case "exact cover". */
final class ExactCoverTest {
    private final ExactCover cover = new ExactCover(3, 1);

    ExactCoverTest() {
        Stream.of(new int[][] {{0, 3}, {1, 2}, {0, 1}, {2}, {1, 2, 3}}).forEach(cover::addOption);
    }

    @Test
    void exactCover() {
        var covers = List.of("[0, 1]", "[2, 3]");
        assertTrue(covers.contains(Arrays.toString(cover.solve().orElseThrow())));
        assertEquals(List.of(2L, 1L), List.of(cover.count(), cover.count(1)));
        for (int round = 0; round < 2; round++) {
            var stepped = Streams.untilEmpty(cover::nextSolution).map(Arrays::toString);
            assertEquals(covers, stepped.sorted().toList());
            cover.rewind();
        }
        assertEquals(Status.NO_SOLUTION, new ExactCover(1, 0).solve().status());
        assertArrayEquals(new int[0], new ExactCover(0, 0).solve().orElseThrow());
    }

    @Test
    void errors() {
        fails(Status.BAD_ARGUMENT, () -> cover.addOption(4));
        fails(Status.BAD_ARGUMENT, cover::addOption);
        fails(Status.BAD_ARGUMENT, () -> new ExactCover(-1, 0));
    }

    @Test
    void limits() {
        cover.setGuessBudget(0);
        stops(Stop.GUESS_BUDGET, cover::count);
        cover.setGuessBudget(Puzzle.NO_LIMIT);
        cover.setTimeLimit(Duration.ZERO);
        stops(Stop.TIME_LIMIT, cover::solve);
        cover.setTimeLimit(null);
        cover.setDeadline(Instant.EPOCH);
        stops(Stop.TIME_LIMIT, cover::nextSolution);
        cover.setDeadline(null);
        assertEquals(2, cover.count());
        assertTrue(cover.lastCost().guesses() > 0);
        var token = new CancelToken();
        cover.setCancelToken(token);
        token.cancel();
        stops(Stop.CANCELLED, cover::count);
    }

    @Test
    void close() {
        cover.close();
        cover.close();
        assertThrows(IllegalStateException.class, cover::solve);
    }
}
