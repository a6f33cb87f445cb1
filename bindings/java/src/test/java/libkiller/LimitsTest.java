package libkiller;

import static libkiller.Fixtures.*;
import static org.junit.jupiter.api.Assertions.*;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Stopping a search. */
final class LimitsTest {
    @Test
    void limits() {
        var puzzle = new Puzzle();
        puzzle.setGuessBudget(10);
        fails(Status.STOPPED, puzzle::count);
        assertEquals(10L, puzzle.lastCost().guesses());
        puzzle.setGuessBudget(Puzzle.NO_LIMIT);
        puzzle.setTimeLimit(Duration.ofMillis(1));
        fails(Status.STOPPED, puzzle::count);
        puzzle.setTimeLimit(null);
        assertEquals(Status.OK, puzzle.solve().status());
        var shared = new Puzzle(2, 2);
        shared.setThreads(2);
        assertEquals(288L, shared.count());
    }

    @Test
    void overrun() {
        Puzzle easy = small(), empty = new Puzzle();
        var cover = new ExactCover(1, 0);
        cover.addOption(0);
        cover.addOption(0);
        for (long nanoseconds : new long[] {0, -1, -1000, -1_000_000, Long.MIN_VALUE}) {
            easy.setTimeLimit(Duration.ofNanos(nanoseconds));
            cover.setTimeLimit(Duration.ofNanos(nanoseconds));
            stops(Stop.TIME_LIMIT, easy::solve);
            stops(Stop.TIME_LIMIT, easy.copy()::solve);
            stops(Stop.TIME_LIMIT, cover::solve);
        }
        easy.setTimeLimit(null);
        cover.setTimeLimit(null);
        for (long guesses : new long[] {0, -2, Long.MIN_VALUE}) {
            easy.setGuessBudget(guesses);
            empty.setGuessBudget(guesses);
            cover.setGuessBudget(guesses);
            assertEquals(Status.OK, easy.solve().status());
            stops(Stop.GUESS_BUDGET, empty::solve);
            stops(Stop.GUESS_BUDGET, cover::count);
        }
    }

    @Test
    void cancel() {
        try (var puzzle = new Puzzle()) {
            // A cancel that comes before the first guess shows too little, so it is tried again later.
            for (long delay = 1, guesses = 0; guesses == 0; delay *= 2) {
                try (var token = new CancelToken()) {
                    puzzle.setCancelToken(token);
                    CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS).execute(token::cancel);
                    fails(Status.STOPPED, puzzle::count);
                    guesses = puzzle.lastCost().guesses();
                    fails(Status.STOPPED, puzzle::solve);
                }
            }
            puzzle.setCancelToken(null);
            assertEquals(Status.OK, puzzle.solve().status());
        }
    }

    @Test
    void deadline() {
        var puzzle = small();
        var now = Instant.now();
        for (var past : List.of(now.minusSeconds(1), now.minus(ChronoUnit.CENTURIES.getDuration()), Instant.MIN)) {
            puzzle.setDeadline(past);
            stops(Stop.TIME_LIMIT, puzzle::solve);
            stops(Stop.TIME_LIMIT, puzzle.copy()::solve);
            assertEquals(SMALL, puzzle.cages());
        }
        for (var far : Arrays.asList(null, now.plus(ChronoUnit.MILLENNIA.getDuration()), Instant.MAX)) {
            puzzle.setDeadline(far);
            assertEquals(Status.OK, puzzle.solve().status());
        }
        var empty = new Puzzle();
        empty.setTimeLimit(ChronoUnit.FOREVER.getDuration());
        empty.setDeadline(Instant.now().plusMillis(1));
        stops(Stop.TIME_LIMIT, empty::count);
        empty.setTimeLimit(Duration.ofMillis(1));
        empty.setDeadline(Instant.MAX);
        stops(Stop.TIME_LIMIT, empty::count);
        stops(Stop.TIME_LIMIT, empty.copy()::count);
        empty.setDeadline(null);
        stops(Stop.TIME_LIMIT, empty::count);
    }

    @Test
    void whichLimit() {
        var puzzle = new Puzzle();
        puzzle.setGuessBudget(10);
        stops(Stop.GUESS_BUDGET, puzzle::count);
        puzzle.setGuessBudget(Puzzle.NO_LIMIT);
        puzzle.setTimeLimit(Duration.ZERO);
        stops(Stop.TIME_LIMIT, puzzle::count);
        puzzle.setTimeLimit(null);
        var token = new CancelToken();
        puzzle.setCancelToken(token);
        token.cancel();
        stops(Stop.CANCELLED, puzzle::count);
        assertEquals(Optional.empty(), fails(Status.BAD_ARGUMENT, () -> puzzle.setThreads(0)).stop());
    }

    @Test
    void busy() {
        try (var puzzle = new Puzzle(); var copy = puzzle.copy(); var token = new CancelToken()) {
            copy.setCancelToken(token);
            var search = CompletableFuture.runAsync(() -> stops(Stop.CANCELLED, copy::count));
            for (int read = 0; read < 1000; read++) {
                assertEquals(List.of(), puzzle.cages());
            }
            assertFalse(search.isDone());
            token.cancel();
            search.join();
        }
    }
}
