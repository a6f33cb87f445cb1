package libkiller;

import static libkiller.Native.*;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A puzzle that was read, with notes on its text; or in a text of many, why one could not be. */
public final class Reading {
    private final Puzzle puzzle;
    private final List<Note> notes;
    private final KillerException error;

    private interface Source {
        int read(long puzzle, long[] report);
    }

    private Reading(Puzzle puzzle, List<Note> notes, KillerException error) {
        this.puzzle = puzzle;
        this.notes = notes;
        this.error = error;
    }

    /** {@return the puzzle, which is yours to close} If there is an {@link #error}, it is thrown. */
    public Puzzle puzzle() {
        if (error != null) {
            throw error;
        }
        return puzzle;
    }

    /** {@return what was seen and not used as a rule} Show it if the puzzle is not unique. */
    public List<Note> notes() {
        return notes;
    }

    /** {@return why this puzzle of {@link Puzzle#readAll} could not be read} */
    public Optional<KillerException> error() {
        return Optional.ofNullable(error);
    }

    static Reading one(byte[] text, String format) {
        Objects.requireNonNull(text);
        var reading = from((puzzle, report) -> killer_read(puzzle, text, Convert.utf8OrNull(format), report));
        if (reading.error != null) {
            throw reading.error;
        }
        return reading;
    }

    static Stream<Reading> all(byte[] text, String format) {
        long address = killer_reader_new(Objects.requireNonNull(text), Convert.utf8OrNull(format));
        var reader = new Handle("reader", address, Native::killer_reader_free);
        return Streams.untilEmpty(() -> reader.use(Reading::next)).onClose(reader::close);
    }

    private static Optional<Reading> next(long reader) {
        var reading = from((puzzle, report) -> killer_read_next(puzzle, reader, report));
        int status = reading.error == null ? Status.OK.code() : reading.error.code();
        if (status == Status.BAD_ARGUMENT.code()) {
            // The format is unknown, and the reader would say so for ever.
            throw reading.error;
        }
        return status == KILLER_END_OF_TEXT ? Optional.empty() : Optional.of(reading);
    }

    private static Reading from(Source source) {
        var puzzle = new Puzzle();
        return puzzle.searcher.ask(call -> {
            var report = new long[1];
            int status = source.read(call.handle(), report);
            if (status == Status.OK.code()) {
                return new Reading(puzzle, Entry.takeAll(report[0], Entry::note), null);
            }
            var places = Entry.takeAll(report[0], Entry::place);
            var error = call.failure(status, places.isEmpty() ? KillerException.Place.NONE : places.get(0));
            puzzle.close();
            return new Reading(null, List.of(), error);
        });
    }
}
