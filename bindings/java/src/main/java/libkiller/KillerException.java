package libkiller;

import java.util.Optional;
import java.util.OptionalInt;

/** A call that failed or was stopped, with the library's message. The puzzle is as it was. */
public final class KillerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Where a text is at fault. What is not known is null. */
    record Place(Integer line, Integer column, Integer cage) {
        static final Place NONE = new Place(null, null, null);
    }

    /** The number of the status. */
    private final int code;

    /** The limit that was reached, or null. */
    private final Stop stop;

    /** The line at fault, or null. */
    private final Integer line;

    /** The column at fault, or null. */
    private final Integer column;

    /** The cage at fault, or null. */
    private final Integer cage;

    KillerException(int code, String message) {
        this(code, message, null, Place.NONE);
    }

    KillerException(int code, String message, Stop stop, Place place) {
        super(message);
        this.code = code;
        this.stop = stop;
        line = place.line();
        column = place.column();
        cage = place.cage();
    }

    static KillerException badArgument(String message) {
        return new KillerException(Status.BAD_ARGUMENT.code(), message);
    }

    /** {@return STOPPED if a limit or a cancel ended the call, or else the kind of error} */
    public Status status() {
        return Status.of(code);
    }

    /** {@return the number of the status, even one that a later library added} */
    public int code() {
        return code;
    }

    /** {@return the limit that ended the call, if the status is STOPPED} A deadline is TIME_LIMIT. */
    public Optional<Stop> stop() {
        return Optional.ofNullable(stop);
    }

    /** {@return the line, from 1, at which a text could not be read} */
    public OptionalInt line() {
        return optional(line);
    }

    /** {@return the column of that fault, in characters from 1} */
    public OptionalInt column() {
        return optional(column);
    }

    /** {@return the cage of that fault, from 0, if it lies in one} */
    public OptionalInt cage() {
        return optional(cage);
    }

    private static OptionalInt optional(Integer number) {
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }
}
