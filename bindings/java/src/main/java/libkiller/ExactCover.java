package libkiller;

import static libkiller.Native.*;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

/**
 * Any exact-cover problem: choose options so that each primary item is in exactly one of them, and
 * each secondary item in at most one. Items count from 0, the primary ones first. Options count
 * from 0, as added. Errors, limits, threads and closing are as for a {@link Puzzle}.
 */
public final class ExactCover implements AutoCloseable {
    private static final Searcher.Kind KIND = new Searcher.Kind(
            "exact cover",
            Native::killer_cover_free,
            Native::killer_cover_error_message,
            Native::killer_cover_count_solutions,
            Native::killer_cover_set_guess_budget,
            Native::killer_cover_set_time_limit,
            Native::killer_cover_set_cancel_token,
            Native::killer_cover_last_guesses,
            Native::killer_cover_last_microseconds,
            Native::killer_cover_last_stop);

    private final Searcher searcher;

    /** A cover has at most one option per primary item. */
    private final int mostOptions;

    /** Makes a problem with these many items, at most 1,048,576 in all, and no options. */
    public ExactCover(int primary, int secondary) {
        long address = killer_cover_new(primary, secondary);
        if (address == 0) {
            throw KillerException.badArgument(
                    "cannot hold " + primary + " primary and " + secondary + " secondary items");
        }
        searcher = new Searcher(KIND, address);
        mostOptions = primary;
    }

    /** Frees the problem now. It waits for a call in progress. */
    @Override
    public void close() {
        searcher.close();
    }

    /** Adds the next option, whose items differ and include a primary one. */
    public void addOption(int... items) {
        searcher.change(cover -> killer_cover_add_option(cover, Objects.requireNonNull(items)));
    }

    /** {@return the options of the first cover found, in rising order} */
    public Result<int[]> solve() {
        return options(Native::killer_cover_solve);
    }

    /** {@return the number of covers} */
    public long count() {
        return count(Long.MAX_VALUE);
    }

    /** {@return the number of covers, counted no further than the limit} */
    public long count(long limit) {
        return searcher.count(limit);
    }

    /** {@return the options of the next cover, or none when each has come once} */
    public Optional<int[]> nextSolution() {
        return options(Native::killer_cover_next_solution).value();
    }

    /** Makes {@link #nextSolution} start again from the first cover. */
    public void rewind() {
        searcher.change(Native::killer_cover_rewind);
    }

    /** As {@link Puzzle#setGuessBudget}. */
    public void setGuessBudget(long guesses) {
        searcher.setGuessBudget(guesses);
    }

    /** As {@link Puzzle#setTimeLimit}. */
    public void setTimeLimit(Duration limit) {
        searcher.setTimeLimit(limit);
    }

    /** As {@link Puzzle#setDeadline}. */
    public void setDeadline(Instant deadline) {
        searcher.setDeadline(deadline);
    }

    /** As {@link Puzzle#setCancelToken}. */
    public void setCancelToken(CancelToken token) {
        searcher.setCancelToken(token);
    }

    /** {@return the cost of the last call that searched} */
    public Cost lastCost() {
        return searcher.lastCost();
    }

    private Result<int[]> options(Call.Sized<int[]> function) {
        return searcher.ask(call -> call.sized(mostOptions, int[]::new, function));
    }
}
