package libkiller;

import java.util.Optional;
import java.util.function.Function;

/**
 * The answer to a question that depends on how many solutions the puzzle has.
 *
 * @param <T> the type of the value
 * @param status OK, NO_SOLUTION or MULTIPLE_SOLUTIONS
 * @param value present if the status is OK, and otherwise only where the method says so
 * @param message why the status is not OK
 */
public record Result<T>(Status status, Optional<T> value, String message) {
    /** {@return the value, or else throws a {@link KillerException} with the status and message} */
    public T orElseThrow() {
        return value.orElseThrow(() -> new KillerException(status.code(), message));
    }

    <U> Result<U> map(Function<T, U> convert) {
        return new Result<>(status, value.map(convert), message);
    }
}
