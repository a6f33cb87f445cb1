package libkiller;

import static libkiller.Native.*;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A grid's rules, and the limits of the calls made on it.
 *
 * <p>That there is no solution, or several, is a {@link Result}. Bad input, and a search that was
 * stopped, throw {@link KillerException}. A call after {@link #close} throws {@link
 * IllegalStateException}. Any thread may use a puzzle, but calls take turns: give each thread a
 * {@link #copy} to work in parallel.
 */
public final class Puzzle implements AutoCloseable {
    /** The guess budget that is none. It is the default. */
    public static final long NO_LIMIT = KILLER_NO_LIMIT;

    /** Leaves room for a later library's techniques. */
    private static final int TECHNIQUES = 256;

    private static final Searcher.Kind KIND = new Searcher.Kind(
            "puzzle",
            Native::killer_free,
            Native::killer_error_message,
            Native::killer_count_solutions,
            Native::killer_set_guess_budget,
            Native::killer_set_time_limit,
            Native::killer_set_cancel_token,
            Native::killer_last_guesses,
            Native::killer_last_microseconds,
            Native::killer_last_stop);

    final Searcher searcher;

    /** A function whose last parameter is a grid to write. */
    private interface GridWriter {
        int write(long puzzle, byte[] grid);
    }

    /** A function whose last parameter receives a report. */
    private interface Reporter {
        int report(long puzzle, long[] report);
    }

    /** Makes an empty 9x9. */
    public Puzzle() {
        this(killer_new());
    }

    /** Makes an empty grid whose side, 4 to 16, is the product. With 1 row it has no boxes. */
    public Puzzle(int boxRows, int boxCols) {
        this(sized(boxRows, boxCols));
    }

    Puzzle(long address) {
        this(new Searcher(KIND, address));
    }

    private Puzzle(Searcher searcher) {
        this.searcher = searcher;
    }

    private static long sized(int boxRows, int boxCols) {
        long address = killer_new_sized(boxRows, boxCols);
        if (address == 0) {
            throw KillerException.badArgument("no grid has boxes of " + boxRows + " by " + boxCols);
        }
        return address;
    }

    /** {@return the one puzzle in the text, whose format is recognised unaided} */
    public static Puzzle parse(String text) {
        return parse(Convert.utf8(text));
    }

    /** {@return the one puzzle in a file's bytes: UTF-8, or UTF-16 with a byte order mark} */
    public static Puzzle parse(byte[] text) {
        return read(text, null).puzzle();
    }

    /**
     * {@return the one puzzle in the text, with notes on what else it held}
     *
     * @param format a name such as "json" or "layout", or null to have it recognised
     */
    public static Reading read(String text, String format) {
        return read(Convert.utf8(text), format);
    }

    /** As {@link #read(String, String)}, for a file's bytes. */
    public static Reading read(byte[] text, String format) {
        return Reading.one(text, format);
    }

    /**
     * {@return each puzzle in the text, read lazily} A bad one has an {@link Reading#error error},
     * and the rest follow. Closing the stream frees its copy of the text.
     *
     * @param format as for {@link #read(String, String)}; the stream throws if it is unknown
     */
    public static Stream<Reading> readAll(String text, String format) {
        return readAll(Convert.utf8(text), format);
    }

    /** As {@link #readAll(String, String)}, for a file's bytes. */
    public static Stream<Reading> readAll(byte[] text, String format) {
        return Reading.all(text, format);
    }

    /** {@return the version of the library in use, such as "1.2.3"} */
    public static String libraryVersion() {
        return Convert.text(killer_version());
    }

    /** {@return a copy with the same limits, deadline, cancel token and language} */
    public Puzzle copy() {
        return new Puzzle(searcher.copy(Native::killer_clone));
    }

    /** Frees the puzzle now, not some time after collection. It waits for a call in progress. */
    @Override
    public void close() {
        searcher.close();
    }

    /** Adds a cage whose digits differ and total the sum, which may be {@link Cage#NO_SUM}. */
    public void addCage(int sum, int... cells) {
        addCage(Cage.of(sum, cells));
    }

    /** Adds a cage that may have options. */
    public void addCage(Cage cage) {
        int[] cells = Convert.array(cage.cells());
        int flags = Codes.mask(cage.options());
        searcher.change(puzzle -> killer_add_cage_with(puzzle, cells, cage.sum(), flags));
    }

    /** Removes a cage, and the signs beside it. The later cages and rules move down. */
    public void removeCage(int cage) {
        searcher.change(puzzle -> killer_remove_cage(puzzle, cage));
    }

    /** Adds a rule after the others. A sign needs its two cages first. */
    public void addRule(Rule rule) {
        int[] cells = Convert.array(rule.cells());
        searcher.change(puzzle -> killer_add_rule(puzzle, rule.kind().code(), cells, rule.value()));
    }

    /** Removes a rule. The later ones move down by one. */
    public void removeRule(int rule) {
        searcher.change(puzzle -> killer_remove_rule(puzzle, rule));
    }

    /** Sets a given, or clears it with a digit of 0. */
    public void setCell(int cell, int digit) {
        searcher.change(puzzle -> killer_set_cell(puzzle, cell, digit));
    }

    /** Replaces the boxes with irregular regions, given as a number per cell. */
    public void setRegions(int[] regions) {
        searcher.change(puzzle -> killer_set_regions(puzzle, Objects.requireNonNull(regions)));
    }

    /** Chooses the diagonals that hold every digit once. */
    public void setDiagonals(Set<Diagonal> diagonals) {
        searcher.change(puzzle -> killer_set_diagonals(puzzle, Codes.mask(diagonals)));
    }

    /** {@return the number of rows, of columns and of digits} */
    public int side() {
        return searcher.ask(call -> killer_get_side(call.handle()));
    }

    /** {@return the diagonals in force} */
    public Set<Diagonal> diagonals() {
        return searcher.ask(call -> Codes.flags(Diagonal.class, killer_get_diagonals(call.handle())));
    }

    /** {@return the cages in the order they were added} */
    public List<Cage> cages() {
        return searcher.ask(call ->
                Convert.list(killer_get_cage_count(call.handle()), cage -> cage(call, cage)));
    }

    private static Cage cage(Call call, int cage) {
        var sum = new int[1];
        var flags = new int[1];
        int[] cells = call.sized(cellCount(call), int[]::new,
                (puzzle, buffer, length) -> killer_get_cage(puzzle, cage, buffer, length, sum, flags))
                .orElseThrow();
        return new Cage(sum[0], Convert.integers(cells), Codes.flags(CageOption.class, flags[0]));
    }

    /** {@return the rules in the order they were added} */
    public List<Rule> rules() {
        return searcher.ask(call ->
                Convert.list(killer_get_rule_count(call.handle()), rule -> rule(call, rule)));
    }

    private static Rule rule(Call call, int rule) {
        var kind = new int[1];
        var value = new int[1];
        int[] cells = call.sized(cellCount(call), int[]::new,
                (puzzle, buffer, length) -> killer_get_rule(puzzle, rule, kind, buffer, length, value))
                .orElseThrow();
        return new Rule(RuleKind.of(kind[0]), Convert.integers(cells), value[0]);
    }

    /** {@return the digits that are set from the start} */
    public int[] givens() {
        return grid(Native::killer_get_givens).orElseThrow();
    }

    /** {@return the number of each cell's box or region, or -1 for all if there are no boxes} */
    public int[] regions() {
        return searcher.ask(call -> {
            var regions = new int[cellCount(call)];
            call.check(killer_get_regions(call.handle(), regions));
            return regions;
        });
    }

    /**
     * Sets the most guesses that each later call may make. {@link #NO_LIMIT} lifts the budget, and
     * any other of 0 or less allows no guess.
     */
    public void setGuessBudget(long guesses) {
        searcher.setGuessBudget(guesses);
    }

    /**
     * Sets the longest that each later call may take, or no limit if it is null. A time of zero or
     * less stops every search at once.
     */
    public void setTimeLimit(Duration limit) {
        searcher.setTimeLimit(limit);
    }

    /**
     * Sets the time by which all later calls must end, or none if it is null. It holds beside the
     * time limit, and the sooner wins. Once it has passed, every search is stopped at once.
     */
    public void setDeadline(Instant deadline) {
        searcher.setDeadline(deadline);
    }

    /** Makes later calls obey the token, or none if it is null. */
    public void setCancelToken(CancelToken token) {
        searcher.setCancelToken(token);
    }

    /** Lets a long search or count use 1 to 256 threads. The default is 1. */
    public void setThreads(int threads) {
        searcher.change(puzzle -> killer_set_threads(puzzle, threads));
    }

    /** Chooses the language of hints, violations, conflicts and repairs, by a tag such as "zh-Hans". */
    public void setLanguage(String tag) {
        searcher.change(puzzle -> killer_set_language(puzzle, Convert.utf8(tag)));
    }

    /**
     * Takes the words from the text of a gettext file, in the place of a language. What the file lacks
     * is in English.
     *
     * @throws KillerException with BAD_TEXT, and the line in its message, if the file is at fault
     */
    public void setTranslation(String file) {
        searcher.change(puzzle -> killer_set_translation(puzzle, Convert.utf8(file)));
    }

    /** {@return the cost of the last call that searched} */
    public Cost lastCost() {
        return searcher.lastCost();
    }

    /** {@return a solution, without asking whether there are others} */
    public Result<int[]> solve() {
        return grid(Native::killer_solve);
    }

    /**
     * {@return the grid of a puzzle with exactly one solution}
     *
     * @throws KillerException with NO_SOLUTION or MULTIPLE_SOLUTIONS for any other puzzle
     */
    public int[] onlySolution() {
        return grid(Native::killer_solve_unique).orElseThrow();
    }

    /**
     * {@return the only solution, or with MULTIPLE_SOLUTIONS one of them} So {@code orElseThrow}
     * accepts an ambiguous puzzle, which {@link #onlySolution} does not.
     */
    public Result<int[]> solveUnique() {
        return searcher.ask(call -> {
            var grid = new byte[cellCount(call)];
            var result = call.result(killer_solve_unique(call.handle(), grid), () -> Convert.digits(grid));
            return result.status() == Status.MULTIPLE_SOLUTIONS
                    ? new Result<>(result.status(), Optional.of(Convert.digits(grid)), result.message())
                    : result;
        });
    }

    /** {@return no solution, the only one, or two of several, to show where they differ} */
    public List<int[]> solveTwice() {
        return searcher.ask(call -> {
            var one = new byte[cellCount(call)];
            var other = new byte[one.length];
            return switch (call.answer(killer_solve_twice(call.handle(), one, other))) {
                case OK -> List.of(Convert.digits(one));
                case MULTIPLE_SOLUTIONS -> List.of(Convert.digits(one), Convert.digits(other));
                default -> List.of();
            };
        });
    }

    /** {@return the number of solutions} */
    public long count() {
        return count(Long.MAX_VALUE);
    }

    /** {@return the number of solutions, counted no further than the limit} */
    public long count(long limit) {
        return searcher.count(limit);
    }

    /** {@return a rough number of solutions, from at least 2 random paths through the search} */
    public Estimate estimate(long samples, long seed) {
        var count = new double[1];
        var error = new double[1];
        searcher.change(puzzle ->
                killer_estimate_solutions(puzzle, Convert.natural("samples", samples), seed, count, error));
        return new Estimate(count[0], error[0]);
    }

    /** {@return the next solution, or none when each has come once} A change starts again. */
    public Optional<int[]> nextSolution() {
        return grid(Native::killer_next_solution).value();
    }

    /** Makes {@link #nextSolution} start again from the first solution. */
    public void rewind() {
        searcher.change(Native::killer_rewind);
    }

    /** {@return every solution, found lazily on a copy, which closing the stream frees} */
    public Stream<int[]> solutions() {
        var copy = copy();
        return Streams.untilEmpty(copy::nextSolution).onClose(copy::close);
    }

    /** {@return for each cell, exactly the digits that occur there in some solution} */
    public Result<List<DigitSet>> candidates() {
        return searcher.ask(call -> {
            var sets = new int[cellCount(call)];
            return call.result(killer_candidates(call.handle(), sets), () -> Convert.sets(sets));
        });
    }

    /** {@return why the puzzle has no solution, or nothing if it has one} */
    public Optional<Conflict> conflict() {
        long report = report(Native::killer_conflict).orElseThrow();
        return Entry.takeAll(report, Entry::conflict).stream().findFirst();
    }

    /** {@return for each empty cell, the digits that stand in no cell that it sees} */
    public List<DigitSet> pencilMarks(int[] entries) {
        return searcher.ask(call -> {
            var sets = new int[cellCount(call)];
            call.check(killer_pencil_marks(call.handle(), Convert.grid(entries), sets));
            return Convert.sets(sets);
        });
    }

    /** {@return how a player's entries, which may leave out the givens, stand against the rules} */
    public Check check(int[] entries) {
        var report = new long[1];
        var finished = new int[1];
        searcher.change(puzzle -> killer_check_entries(puzzle, Convert.grid(entries), report, finished));
        return new Check(finished[0] != 0, Entry.takeAll(report[0], Entry::violation));
    }

    /** {@return the cells whose entries break no rule yet, but differ from the only solution} */
    public Result<List<Integer>> wrongEntries(int[] entries) {
        return numbers((puzzle, cells, length) ->
                killer_wrong_entries(puzzle, Convert.grid(entries), cells, length)).map(Convert::integers);
    }

    /** {@return each set of count different digits of this grid that totals the sum} */
    public List<DigitSet> sumCombinations(int count, int sum) {
        return Convert.sets(numbers((puzzle, sets, length) ->
                killer_sum_combinations(puzzle, count, sum, sets, length)).orElseThrow());
    }

    /**
     * {@return the digit sets that can fill a cage, given the entries in it and those that its cells
     * see} The pencil marks are an empty list, or a set per cell that is empty if it has no marks.
     */
    public List<DigitSet> cageCombinations(int cage, int[] entries, List<DigitSet> marks) {
        return Convert.sets(numbers((puzzle, sets, length) -> killer_cage_combinations(
                puzzle, cage, Convert.grid(entries), Convert.masksOrNull(marks), sets, length)).orElseThrow());
    }

    /** {@return the next steps from a position with no pencil marks} */
    public Result<List<Step>> hint(HintMode mode, int[] entries) {
        return hint(mode, entries, List.of());
    }

    /**
     * {@return the next steps from a player's position, in a puzzle with one solution} If it has
     * mistakes, the steps name those alone. The marks are as for {@link #cageCombinations}.
     */
    public Result<List<Step>> hint(HintMode mode, int[] entries, List<DigitSet> marks) {
        return hint(mode, entries, marks, false);
    }

    /**
     * As {@link #hint(HintMode, int[], List)}.
     *
     * @param partialMarks whether the marks are only notes, which need not list every candidate, and
     *     so prove nothing and are never a mistake
     */
    public Result<List<Step>> hint(
            HintMode mode, int[] entries, List<DigitSet> marks, boolean partialMarks) {
        return steps((puzzle, report) -> killer_hint(puzzle, Convert.grid(entries),
                Convert.masksOrNull(marks), hintCode(mode.code(), partialMarks), report));
    }

    /** {@return the steps toward the digit of one cell, from a position with no pencil marks} */
    public Result<List<Step>> hintForCell(HintMode mode, int cell, int[] entries) {
        return hintForCell(mode, cell, entries, List.of(), false);
    }

    /** As {@link #hint(HintMode, int[], List, boolean)}, but toward the digit of one cell. */
    public Result<List<Step>> hintForCell(
            HintMode mode, int cell, int[] entries, List<DigitSet> marks, boolean partialMarks) {
        return steps((puzzle, report) -> killer_hint_for_cell(puzzle, Convert.grid(entries),
                Convert.masksOrNull(marks), hintCode(mode.code(), partialMarks), cell, report));
    }

    /** {@return a step by one technique, or none if the position has none of that kind} */
    public Result<List<Step>> hintByTechnique(Technique technique, int[] entries, List<DigitSet> marks) {
        return hintByTechnique(technique, entries, marks, false);
    }

    /** As {@link #hint(HintMode, int[], List, boolean)}, but a step by one technique. */
    public Result<List<Step>> hintByTechnique(
            Technique technique, int[] entries, List<DigitSet> marks, boolean partialMarks) {
        return steps((puzzle, report) -> killer_hint(puzzle, Convert.grid(entries), Convert.masksOrNull(marks),
                hintCode(KILLER_BY_TECHNIQUE | technique.code(), partialMarks), report));
    }

    private static int hintCode(int mode, boolean partialMarks) {
        return mode + (partialMarks ? KILLER_PARTIAL_MARKS : 0);
    }

    /**
     * {@return the position after a step} A placed digit leaves the marks that see it, an unmarked cell
     * that loses a candidate gets its others, and a mistake is erased. The old position stays as it was.
     */
    public Position applyStep(Step step, Position position) {
        byte[] grid = Convert.grid(position.entries());
        int[] masks = position.marks().isEmpty() ? new int[grid.length] : Convert.masksOrNull(position.marks());
        searcher.change(puzzle -> killer_apply_step(puzzle, step.changes(), grid, masks));
        return new Position(Convert.digits(grid), Convert.sets(masks));
    }

    /** {@return every technique's name and explanation, the easiest first, and then the kinds of mistake} */
    public List<Lesson> techniques() {
        return Entry.takeAll(report(Native::killer_techniques).orElseThrow(), Entry::lesson);
    }

    /** {@return the positions on the puzzle's easiest path in which the technique is the easiest way on} */
    public Result<List<Position>> practice(Technique technique) {
        return report((puzzle, report) -> killer_practice(puzzle, technique.code(), report))
                .map(made -> Entry.takeAll(made, Entry::position));
    }

    /** {@return how hard a puzzle with one solution is for a person} */
    public Result<Grade> grade() {
        var difficulty = new int[1];
        var score = new double[1];
        var counts = new int[TECHNIQUES];
        return searcher.ask(call -> call.result(killer_grade(call.handle(), difficulty, score, counts),
                () -> Grade.of(difficulty[0], score[0], counts)));
    }

    /**
     * Replaces the clues and description with those of puzzle number index in the series that the
     * seed names. The size, diagonals, extra houses, anti-knight and anti-king stay, and so do the
     * regions but for a jigsaw.
     *
     * @return the new puzzle's only solution
     */
    public Result<int[]> generate(Settings settings, long seed, long index) {
        return settings.use(wishes ->
                grid((puzzle, grid) -> killer_generate(puzzle, wishes, seed, index, grid)));
    }

    /**
     * Changes the cages of a unique puzzle so that it takes more guesses. It works for about effort
     * guesses, or until a limit or a cancel, and keeps the hardest puzzle so far.
     *
     * @return the solution, which stays the same
     */
    public Result<int[]> harden(Settings settings, long seed, long effort) {
        return settings.use(wishes -> grid((puzzle, grid) ->
                killer_harden(puzzle, wishes, seed, Convert.natural("effort", effort), grid)));
    }

    /**
     * Gives a sum to each cage that has none, so that the puzzle is unique and graded as the settings
     * ask. The other sums, the givens and the rules stay.
     *
     * @return the only solution
     */
    public Result<int[]> fill(Settings settings, long seed) {
        return settings.use(wishes -> grid((puzzle, grid) -> killer_fill(puzzle, wishes, seed, grid)));
    }

    /** {@return a few small changes that would make this draft unique} It stays as it is. */
    public Repair repair(long seed) {
        long made = report((puzzle, report) -> killer_repair(puzzle, seed, report)).orElseThrow();
        return Entry.take(made, Entry::repair);
    }

    /**
     * Removes as many clues as it can while the puzzle stays unique and no harder than the difficulty.
     *
     * @return the clues that went
     */
    public Result<Reduction> reduce(Difficulty difficulty, long seed) {
        return report((puzzle, report) -> killer_reduce(puzzle, difficulty.code(), seed, report))
                .map(made -> Entry.take(made, Entry::reduction));
    }

    /** {@return the same, by the settings' difficulty, limit on trials, symmetry and hiding of sums} */
    public Result<Reduction> reduce(Settings settings, long seed) {
        return settings.use(wishes -> report((puzzle, report) -> killer_reduce_with(puzzle, wishes, seed, report)))
                .map(made -> Entry.take(made, Entry::reduction));
    }

    /** {@return the puzzle as text} This fails if the format cannot hold one of its rules. */
    public String write(Format format) {
        return text((puzzle, text, length) -> killer_write(puzzle, format.code(), text, length));
    }

    /** {@return a field of the puzzle's description, or "" if it has none} */
    public String info(Info field) {
        return text((puzzle, text, length) -> killer_get_info(puzzle, field.code(), text, length));
    }

    /** Sets a field of the puzzle's description, or clears it with "". */
    public void setInfo(Info field, String text) {
        searcher.change(puzzle -> killer_set_info(puzzle, field.code(), Convert.utf8(text)));
    }

    /** {@return a picture of the puzzle} */
    public String render(Picture picture) {
        return text((puzzle, text, length) -> killer_render(puzzle, picture.code(), null, text, length));
    }

    /** {@return a picture of the puzzle with more digits drawn in, such as the solution} */
    public String render(Picture picture, int[] grid) {
        return text((puzzle, text, length) ->
                killer_render(puzzle, picture.code(), Convert.grid(grid), text, length));
    }

    /**
     * {@return an SVG picture with these changes to its look}
     *
     * @param caption a line to go under the grid, or null
     * @param grid more digits to draw, or null
     */
    public String renderSvg(Set<Look> looks, String caption, int[] grid) {
        byte[] digits = grid == null ? null : Convert.grid(grid);
        return text((puzzle, text, length) -> killer_render_svg(
                puzzle, Codes.mask(looks), Convert.utf8OrNull(caption), digits, text, length));
    }

    /** {@return a colour number for each cage, from 0, such that cages which touch differ} */
    public List<Integer> cageColors() {
        return Convert.integers(numbers(Native::killer_get_cage_colors).orElseThrow());
    }

    /**
     * {@return the corners of a loop for each part and each hole of a cage} A loop has the cage on
     * its right, and does not repeat its first corner.
     *
     * @param inset how far inside the cage's edge the loops run, from 0 to below 0.5 cells
     */
    public List<List<Corner>> cageOutline(int cage, double inset) {
        return Convert.loops(searcher.ask(call -> call.sized(double[]::new, (puzzle, corners, length) ->
                killer_get_cage_outline(puzzle, cage, inset, corners, length))).orElseThrow());
    }

    private static int cellCount(Call call) {
        int side = killer_get_side(call.handle());
        return side * side;
    }

    private Result<int[]> grid(GridWriter function) {
        return searcher.ask(call -> {
            var grid = new byte[cellCount(call)];
            return call.result(function.write(call.handle(), grid), () -> Convert.digits(grid));
        });
    }

    private Result<int[]> numbers(Call.Sized<int[]> function) {
        return searcher.ask(call -> call.sized(int[]::new, function));
    }

    private String text(Call.Sized<byte[]> function) {
        return Convert.text(searcher.ask(call -> call.sized(byte[]::new, function)).orElseThrow());
    }

    /** The caller must free the report, by way of {@link Entry#take}. */
    private Result<Long> report(Reporter function) {
        var report = new long[1];
        return searcher.ask(call -> call.result(function.report(call.handle(), report), () -> report[0]));
    }

    private Result<List<Step>> steps(Reporter function) {
        return report(function).map(made -> Entry.takeAll(made, Entry::step));
    }
}
