package libkiller;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;

/** What a puzzle and an exact cover share: a handle, its limits, and turns to call it. */
final class Searcher {
    interface Setter {
        int set(long handle, long value);
    }

    interface Counter {
        int count(long handle, long limit, long[] count);
    }

    /** The functions that each kind of handle has under a name of its own. */
    record Kind(
            String noun,
            LongConsumer free,
            LongFunction<byte[]> errorMessage,
            Counter countSolutions,
            Setter setGuessBudget,
            Setter setTimeLimit,
            Setter setCancelToken,
            LongUnaryOperator lastGuesses,
            LongUnaryOperator lastMicroseconds,
            LongToIntFunction lastStop) {}

    private final Kind kind;
    private final Handle handle;

    // The handle's lock guards these two.
    private Duration timeLimit;
    private Instant deadline;

    Searcher(Kind kind, long address) {
        this.kind = kind;
        handle = new Handle(kind.noun(), address, kind.free());
    }

    Searcher copy(LongUnaryOperator clone) {
        return handle.use(address -> {
            var copy = new Searcher(kind, clone.applyAsLong(address));
            copy.setTimeLimit(timeLimit);
            copy.setDeadline(deadline);
            return copy;
        });
    }

    void close() {
        handle.close();
    }

    /** Takes a turn on the handle. Time spent waiting for it counts against the deadline. */
    <T> T ask(Function<Call, T> body) {
        return handle.use(address -> {
            if (deadline != null) {
                sendTimeLimit(address);
            }
            return body.apply(new Call(address, kind));
        });
    }

    /** Calls a function that gives only a status. */
    void change(LongToIntFunction function) {
        ask(call -> {
            call.check(function.applyAsInt(call.handle()));
            return null;
        });
    }

    long count(long limit) {
        return ask(call -> {
            var count = new long[1];
            call.check(kind.countSolutions()
                    .count(call.handle(), Convert.natural("the limit", limit), count));
            return count[0];
        });
    }

    void setGuessBudget(long guesses) {
        change(address -> kind.setGuessBudget().set(address, guesses));
    }

    void setTimeLimit(Duration limit) {
        change(address -> {
            timeLimit = limit;
            return sendTimeLimit(address);
        });
    }

    void setDeadline(Instant time) {
        change(address -> {
            deadline = time;
            return sendTimeLimit(address);
        });
    }

    void setCancelToken(CancelToken token) {
        change(address -> token == null
                ? kind.setCancelToken().set(address, 0)
                : token.handle.use(flag -> kind.setCancelToken().set(address, flag)));
    }

    Cost lastCost() {
        return handle.use(address -> new Cost(kind.lastGuesses().applyAsLong(address),
                Duration.of(kind.lastMicroseconds().applyAsLong(address), ChronoUnit.MICROS)));
    }

    private int sendTimeLimit(long address) {
        var limit = timeLimit;
        if (deadline != null) {
            var left = Duration.between(Instant.now(), deadline);
            limit = limit == null || left.compareTo(limit) < 0 ? left : limit;
        }
        return kind.setTimeLimit()
                .set(address, limit == null ? Native.KILLER_NO_LIMIT : Convert.microseconds(limit));
    }
}
