package libkiller;

import static libkiller.Fixtures.*;
import static org.junit.jupiter.api.Assertions.*;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Closing, threads and the collector. */
final class HandlesTest {
    @Test
    void close() {
        var puzzle = small();
        puzzle.close();
        puzzle.close();
        assertThrows(IllegalStateException.class, puzzle::solve);
        var token = new CancelToken();
        token.close();
        assertThrows(IllegalStateException.class, token::cancel);
        assertThrows(IllegalStateException.class, () -> small().setCancelToken(token));
    }

    @Test
    void threads() {
        for (int round = 0; round < 20; round++) {
            var puzzle = small();
            var solved = ConcurrentHashMap.<Thread>newKeySet();
            Runnable solveUntilClosed = () -> assertThrows(IllegalStateException.class, () -> {
                while (true) {
                    assertArrayEquals(grid(SOLUTION), puzzle.solve().orElseThrow());
                    solved.add(Thread.currentThread());
                }
            });
            var solvers = Stream.generate(() -> CompletableFuture.runAsync(
                    solveUntilClosed, task -> new Thread(task).start())).limit(4).toList();
            while (solved.size() < solvers.size() && solvers.stream().noneMatch(Future::isDone)) {
                Thread.yield();
            }
            assertEquals(1L, puzzle.count());
            puzzle.close();
            solvers.forEach(CompletableFuture::join);
            assertEquals(solvers.size(), solved.size());
        }
    }

    @Test
    void manyHandles() {
        for (int made = 0; made < 20_000; made++) {
            var puzzle = small();
            if (made % 2000 == 0) {
                new Thread(System::gc).start();
            }
            assertArrayEquals(grid(SOLUTION), puzzle.solve().orElseThrow());
            if (made % 2 == 0) {
                puzzle.close();
            }
        }
    }

    @Test
    void aDroppedHandleIsFreedOnceAndAClosedOneNotAgain() {
        var frees = new AtomicInteger();
        new Handle("closed", 1, address -> frees.incrementAndGet()).close();
        new Handle("dropped", 1, address -> frees.incrementAndGet());
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            while (frees.get() < 2) {
                System.gc();
                new CancelToken().close();
            }
        });
        assertEquals(2, frees.get());
    }
}
