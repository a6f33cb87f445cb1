package libkiller;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** One turn on a handle, in which a status can be turned into a result or an exception. */
record Call(long handle, Searcher.Kind kind) {
    /** Holds any list of cells, so that no search is run twice. */
    private static final int FIRST_CAPACITY = 1024;

    /** A function whose last parameters are (buffer, capacity, length). */
    interface Sized<A> {
        int fill(long handle, A buffer, long[] length);
    }

    void check(int status) {
        if (status != Status.OK.code()) {
            throw failure(status, KillerException.Place.NONE);
        }
    }

    KillerException failure(int status, KillerException.Place place) {
        var stop = status == Status.STOPPED.code() ? Stop.of(kind.lastStop().applyAsInt(handle)) : null;
        return new KillerException(status, message(), stop, place);
    }

    /** Gives the status if it is an answer, and throws if the call failed or was stopped. */
    Status answer(int status) {
        if (status < 0 || status == Status.STOPPED.code()) {
            check(status);
        }
        return Status.of(status);
    }

    /** Reads the value only if the status is OK. */
    <T> Result<T> result(int status, Supplier<T> value) {
        var answer = answer(status);
        return new Result<>(
                answer, answer == Status.OK ? Optional.of(value.get()) : Optional.empty(), message());
    }

    <A> Result<A> sized(IntFunction<A> newArray, Sized<A> function) {
        return sized(FIRST_CAPACITY, newArray, function);
    }

    <A> Result<A> sized(int capacity, IntFunction<A> newArray, Sized<A> function) {
        var length = new long[1];
        A buffer = newArray.apply(capacity);
        int status = function.fill(handle, buffer, length);
        int size = Math.toIntExact(length[0]);
        if (status == Status.SMALL_BUFFER.code() && size >= capacity) {
            // Text needs room for its NUL.
            return sized(size + 1, newArray, function);
        }
        return result(status, () -> {
            A exact = newArray.apply(size);
            System.arraycopy(buffer, 0, exact, 0, size);
            return exact;
        });
    }

    private String message() {
        return Convert.text(kind.errorMessage().apply(handle));
    }
}
