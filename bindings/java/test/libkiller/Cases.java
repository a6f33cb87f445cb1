package libkiller;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases of bindings/cases.md. The argument is the path of killer.h. */
final class Cases {
    private static final String SMALL_TEXT = """
            size: 4
            5: r1c1 r1c2
            9: r1c3 r1c4 r2c4
            7: r2c1 r3c1
            6: r2c2 r2c3 r3c3
            6: r3c2 r4c1 r4c2
            7: r3c4 r4c3 r4c4
            """;
    private static final List<Cage> SMALL = List.of(Cage.of(5, 0, 1), Cage.of(9, 2, 3, 7),
            Cage.of(7, 4, 8), Cage.of(6, 5, 6, 10), Cage.of(6, 9, 12, 13), Cage.of(7, 11, 14, 15));
    private static final String SOLUTION = "1423321441322341";
    private static final List<String> LOOSE =
            List.of(SOLUTION, "1432321441232341", "1432321443212143");
    private static final String TITLE = "Größe <4> 🧩";
    private static final int[] ROWS = grid("0000111122223333");

    private Cases() {}

    public static void main(String[] arguments) throws Exception {
        List<Runnable> cases = List.of(Cases::solve, Cases::count, Cases::step, Cases::readBack,
                Cases::text, Cases::picture, Cases::candidates, Cases::conflict, Cases::check,
                Cases::combinations, Cases::hint, Cases::grade, Cases::generate, Cases::errors,
                Cases::limits, Cases::cancel, Cases::close, Cases::threads, Cases::manyHandles,
                Cases::laterLibrary);
        cases.forEach(Runnable::run);
        var header = Files.readString(Path.of(arguments[0]));
        constants(header);
        signatures(header);
        System.out.println("Java: every case passed");
    }

    private static Puzzle build(List<Cage> cages) {
        var puzzle = new Puzzle(2, 2);
        cages.forEach(puzzle::addCage);
        return puzzle;
    }

    private static Puzzle small() {
        return build(SMALL);
    }

    private static Puzzle loose() {
        return build(SMALL.subList(0, 3));
    }

    private static Puzzle broken() {
        return build(List.of(Cage.of(3, 0, 1), Cage.of(7, 14, 15), Cage.of(4, 2, 3)));
    }

    /** Reads a digit per cell, and leaves the rest of a 4x4 empty. */
    private static int[] grid(String digits) {
        return Arrays.copyOf(digits.chars().map(digit -> digit - '0').toArray(), 16);
    }

    private static String digits(int[] grid) {
        return IntStream.of(grid).mapToObj(String::valueOf).collect(Collectors.joining());
    }

    private static void equal(Object got, Object want) {
        if (!Objects.deepEquals(got, want)) {
            throw new AssertionError("got " + got + ", want " + want);
        }
    }

    private static <T extends Throwable> T thrown(Class<T> type, Runnable body) {
        try {
            body.run();
        } catch (RuntimeException failure) {
            return type.cast(failure);
        }
        throw new AssertionError("nothing was thrown");
    }

    private static void fails(Status status, Runnable body) {
        equal(thrown(KillerException.class, body).status(), status);
    }

    private static void solve() {
        equal(small().solve().orElseThrow(), grid(SOLUTION));
        equal(small().solveUnique().status(), Status.OK);
        equal(small().solveTwice().size(), 1);
        var several = loose().solveUnique();
        equal(several.status(), Status.MULTIPLE_SOLUTIONS);
        equal(LOOSE.contains(digits(several.orElseThrow())), true);
        var two = loose().solveTwice().stream().map(Cases::digits).filter(LOOSE::contains);
        equal(two.distinct().count(), 2L);
        var none = broken().solve();
        equal(none.status(), Status.NO_SOLUTION);
        equal(none.value().isEmpty() && !none.message().isEmpty(), true);
        equal(broken().solveTwice(), List.of());
    }

    private static void count() {
        Puzzle given = new Puzzle(2, 2), diagonal = new Puzzle(2, 2), striped = new Puzzle(2, 2);
        given.setCell(0, 1);
        diagonal.setDiagonals(EnumSet.allOf(Diagonal.class));
        striped.setRegions(ROWS);
        var puzzles = Stream.of(
                small(), loose(), broken(), new Puzzle(2, 2), given, diagonal, striped, new Puzzle(1, 4));
        equal(puzzles.map(Puzzle::count).toList(), List.of(1L, 3L, 0L, 288L, 72L, 48L, 576L, 576L));
        equal(loose().count(2), 2L);
        equal(loose().estimate(100, 1), new Estimate(3, 0));
    }

    private static void step() {
        var puzzle = loose();
        for (int round = 0; round < 2; round++) {
            var stepped = Stream.generate(() -> digits(puzzle.nextSolution().orElseThrow())).limit(3);
            equal(stepped.sorted().toList(), LOOSE);
            equal(puzzle.nextSolution(), Optional.empty());
            puzzle.rewind();
        }
        equal(puzzle.solutions().map(Cases::digits).sorted().toList(), LOOSE);
        equal(new Puzzle().solutions().limit(5).count(), 5L);
    }

    private static void readBack() {
        var puzzle = small();
        equal(puzzle.side(), 4);
        equal(puzzle.cages(), SMALL);
        var copy = puzzle.copy();
        IntStream.of(5, 4, 3).forEach(copy::removeCage);
        equal(List.of(copy.count(), puzzle.count()), List.of(3L, 1L));
        var extra = new Cage(Cage.NO_SUM, List.of(0, 15), Set.of(CageOption.OVERLAPS));
        puzzle.addCage(extra);
        puzzle.setCell(1, 4);
        puzzle.setRegions(ROWS);
        puzzle.setDiagonals(Set.of(Diagonal.ANTI));
        equal(puzzle.cages().getLast(), extra);
        equal(puzzle.givens(), grid("04"));
        equal(puzzle.regions(), ROWS);
        equal(puzzle.diagonals(), Set.of(Diagonal.ANTI));
    }

    private static void text() {
        var puzzle = Puzzle.parse(SMALL_TEXT);
        equal(puzzle.cages(), SMALL);
        equal(Puzzle.parse(SMALL_TEXT.getBytes(StandardCharsets.UTF_16)).cages(), SMALL);
        fails(Status.UNSUPPORTED, () -> puzzle.write(Format.FORUM_3X3K));
        for (var format : EnumSet.complementOf(EnumSet.of(Format.FORUM_3X3K))) {
            equal(Puzzle.parse(puzzle.write(format)).solveUnique().orElseThrow(), grid(SOLUTION));
        }
        // The middle two straddle the size of the first buffer.
        for (var text : List.of(TITLE, "x".repeat(1023), "x".repeat(1024), "")) {
            puzzle.setInfo(Info.TITLE, text);
            equal(puzzle.info(Info.TITLE), text);
        }
        puzzle.setInfo(Info.SOLUTION, SOLUTION);
        puzzle.setInfo(Info.META, "{ \"a\": 1 }");
        equal(List.of(puzzle.info(Info.SOLUTION), puzzle.info(Info.META)), List.of(SOLUTION, "{\"a\":1}"));
        puzzle.setInfo(Info.SOLUTION, "");
        equal(puzzle.write(Format.JSON).contains("solution"), false);
    }

    private static void picture() {
        var puzzle = small();
        puzzle.setInfo(Info.TITLE, TITLE);
        var svg = puzzle.render(Picture.SVG);
        equal(svg.contains("<svg") && svg.contains("Größe &lt;4&gt; 🧩"), true);
        equal(puzzle.render(Picture.SVG, grid(SOLUTION)).equals(svg), false);
        var colors = puzzle.cageColors();
        equal(colors.size() == 6 && !colors.get(0).equals(colors.get(1)), true);
    }

    private static void candidates() {
        var sets = loose().candidates().orElseThrow();
        equal(sets.get(0), DigitSet.of(1));
        equal(sets.get(2).digits(), List.of(2, 3));
        equal(sets.get(11).digits(), List.of(1, 2, 3));
        equal(broken().candidates().status(), Status.NO_SOLUTION);
    }

    private static void conflict() {
        var conflict = broken().conflict().orElseThrow();
        equal(conflict, new Conflict(ConflictKind.MINIMAL, conflict.text(), List.of(0, 2), List.of()));
        equal(conflict.text().isEmpty(), false);
        equal(small().conflict(), Optional.empty());
    }

    private static void check() {
        var puzzle = small();
        equal(puzzle.check(grid(SOLUTION)), new Check(true, List.of()));
        var repeat = puzzle.check(grid("1000000000001")).violations().getFirst();
        equal(repeat.kind(), ViolationKind.REPEAT_IN_HOUSE);
        equal(repeat.cells(), List.of(0, 12));
        equal(repeat.houses(), List.of(new House(HouseKind.COLUMN, 0)));
        equal(puzzle.check(grid("2")), new Check(false, List.of()));
        equal(puzzle.wrongEntries(grid("2")).orElseThrow(), List.of(0));
    }

    private static void combinations() {
        var both = List.of(DigitSet.of(1, 4), DigitSet.of(2, 3));
        equal(small().sumCombinations(2, 5), both);
        equal(small().cageCombinations(0, grid("002"), List.of()), both.subList(0, 1));
        var marks = new ArrayList<>(Collections.nCopies(16, DigitSet.of()));
        marks.set(0, DigitSet.of(2));
        equal(small().cageCombinations(0, grid(""), marks), both.subList(1, 2));
    }

    private static void hint() {
        var puzzle = small();
        int[] filled = grid("");
        for (var step : puzzle.hint(HintMode.PATH, filled).orElseThrow()) {
            step.placements().forEach(placed -> filled[placed.cell()] = placed.digit());
        }
        equal(filled, grid(SOLUTION));
        filled[15] = 0;
        var last = puzzle.hint(HintMode.PLACEMENT, filled).orElseThrow().getLast();
        equal(last.placements(), List.of(new CellDigit(15, 1)));
        var mistake = puzzle.hint(HintMode.STEP, grid("2")).orElseThrow().getFirst();
        equal(mistake.technique(), Technique.WRONG_ENTRY);
        equal(loose().hint(HintMode.STEP, grid("")).status(), Status.MULTIPLE_SOLUTIONS);
    }

    private static void grade() {
        var grade = small().grade().orElseThrow();
        equal(grade.score() < 100 && !grade.steps().isEmpty(), true);
        equal(grade.steps().containsKey(Technique.TRIAL), false);
        equal(Difficulty.EASY.label(), "easy");
        equal(loose().grade().status(), Status.MULTIPLE_SOLUTIONS);
    }

    private static void generate() {
        var puzzle = new Puzzle(2, 3);
        var easy = Settings.DEFAULT.withDifficulty(Difficulty.EASY);
        var texts = Stream.of(0, 0, 1).map(index -> {
            equal(puzzle.generate(easy, 7, index).orElseThrow(), puzzle.solve().orElseThrow());
            equal(puzzle.count(), 1L);
            equal(puzzle.grade().orElseThrow().difficulty(), Difficulty.EASY);
            return puzzle.write(Format.TEXT);
        }).toList();
        equal(texts.get(0).equals(texts.get(1)) && !texts.get(0).equals(texts.get(2)), true);
        equal(puzzle.solve().orElseThrow(), puzzle.harden(Settings.DEFAULT, 7, 100).orElseThrow());
        fails(Status.BAD_ARGUMENT, () -> puzzle.generate(easy.withCageSizes(5, 3), 7, 0));
    }

    private static void errors() {
        var puzzle = small();
        var failure = thrown(KillerException.class, () -> puzzle.addCage(4, 0, 1));
        equal(failure.status() == Status.BAD_CAGE && failure.getMessage().contains("r1c1"), true);
        equal(puzzle.solve().orElseThrow(), grid(SOLUTION));
        fails(Status.BAD_TEXT, () -> Puzzle.parse("not a puzzle"));
        fails(Status.BAD_ARGUMENT, () -> new Puzzle(5, 5));
        fails(Status.BAD_ARGUMENT, () -> puzzle.check(new int[3]));
        fails(Status.BAD_ARGUMENT, () -> puzzle.check(Arrays.copyOf(new int[] {257}, 16)));
        fails(Status.BAD_ARGUMENT, () -> puzzle.setThreads(0));
        fails(Status.BAD_ARGUMENT, () -> puzzle.count(-1));
    }

    private static void limits() {
        var puzzle = new Puzzle();
        puzzle.setGuessBudget(10);
        fails(Status.STOPPED, puzzle::count);
        equal(puzzle.lastCost().guesses(), 10L);
        puzzle.setGuessBudget(Puzzle.NO_LIMIT);
        puzzle.setTimeLimit(Duration.ofMillis(1));
        fails(Status.STOPPED, puzzle::count);
        puzzle.setTimeLimit(null);
        equal(puzzle.solve().status(), Status.OK);
        var shared = new Puzzle(2, 2);
        shared.setThreads(2);
        equal(shared.count(), 288L);
    }

    private static void cancel() {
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
            equal(puzzle.solve().status(), Status.OK);
        }
    }

    private static void close() {
        var puzzle = small();
        puzzle.close();
        puzzle.close();
        thrown(IllegalStateException.class, puzzle::solve);
        var token = new CancelToken();
        token.close();
        thrown(IllegalStateException.class, token::cancel);
        thrown(IllegalStateException.class, () -> small().setCancelToken(token));
    }

    private static void threads() {
        for (int round = 0; round < 20; round++) {
            var puzzle = small();
            var solved = ConcurrentHashMap.<Thread>newKeySet();
            Runnable solveUntilClosed = () -> thrown(IllegalStateException.class, () -> {
                while (true) {
                    equal(puzzle.solve().orElseThrow(), grid(SOLUTION));
                    solved.add(Thread.currentThread());
                }
            });
            var solvers = Stream.generate(() -> CompletableFuture.runAsync(
                    solveUntilClosed, task -> new Thread(task).start())).limit(4).toList();
            while (solved.size() < solvers.size() && solvers.stream().noneMatch(Future::isDone)) {
                Thread.yield();
            }
            equal(puzzle.count(), 1L);
            puzzle.close();
            solvers.forEach(CompletableFuture::join);
            equal(solved.size(), solvers.size());
        }
    }

    private static void manyHandles() {
        for (int made = 0; made < 20_000; made++) {
            var puzzle = small();
            if (made % 2000 == 0) {
                new Thread(System::gc).start();
            }
            equal(puzzle.solve().orElseThrow(), grid(SOLUTION));
            if (made % 2 == 0) {
                puzzle.close();
            }
        }
    }

    private static void laterLibrary() {
        var failure = new KillerException(-99, "new");
        equal(List.of(failure.status(), failure.code()), List.of(Status.UNKNOWN, -99));
        equal(Technique.of(99).label(), "unknown");
        equal(ViolationKind.of(99), ViolationKind.UNKNOWN);
        equal(House.of(417).kind(), HouseKind.UNKNOWN);
    }

    private static void constants(String header) {
        var ours = new TreeMap<>(Map.of("NO_SUM", Cage.NO_SUM, "NO_LIMIT", (int) Puzzle.NO_LIMIT));
        Map.<String, Enum<?>[]>ofEntries(Map.entry("", Status.values()),
                Map.entry("CAGE_", CageOption.values()), Map.entry("DIAGONAL_", Diagonal.values()),
                Map.entry("LIST_", Entry.Part.values()), Map.entry("HOUSE_", HouseKind.values()),
                Map.entry("CONFLICT_", ConflictKind.values()), Map.entry("INFO_", Info.values()),
                Map.entry("VIOLATION_", ViolationKind.values()), Map.entry("FORMAT_", Format.values()),
                Map.entry("PICTURE_", Picture.values()), Map.entry("HINT_", HintMode.values()),
                Map.entry("TECHNIQUE_", Technique.values()), Map.entry("SYMMETRY_", Symmetry.values()),
                Map.entry("DIFFICULTY_", Difficulty.values()),
                Map.entry("SETTING_", Settings.Key.values()))
                .forEach((prefix, values) -> Stream.of(values).forEach(value -> ours.put(
                        prefix + value.name().replace("FORUM_", ""),
                        value instanceof Coded coded ? coded.code() : value.ordinal())));
        ours.keySet().removeIf(name -> name.endsWith("UNKNOWN"));
        var theirs = new TreeMap<String, Integer>();
        Pattern.compile("#define KILLER_(?!VERSION|NOTE_|LIST_PLACE\\b|END_OF_TEXT|DEPTH_|ARGUMENT_|ROLE_|LIST_VALUES|LIST_ROLES|PARTIAL_|LOOK_|REPAIR_|REDUCE_|SETTING_(?:M.._SCORE|REQUIRE|FORBID|MAX_TRIALS|JIGSAW|BEGINNER))(?:ERROR_)?(\\w+) (-?\\d+)").matcher(header)
                .results().forEach(match -> theirs.put(match.group(1), Integer.valueOf(match.group(2))));
        equal(ours, theirs);
        equal(header.contains("KILLER_VERSION \"" + Puzzle.libraryVersion() + "\""), true);
        equal(Stream.of("Linux", "Mac OS X", "Windows 11").map(Native::fileName).toList(),
                List.of("libkiller.so.0", "libkiller.0.dylib", "killer.dll"));
    }

    private static void signatures(String header) {
        for (var function : Native.values()) {
            var name = "killer_" + function.name().toLowerCase(Locale.ROOT);
            var prototype = Pattern.compile("\n(\\w[\\w *]*)" + name + "\\(([^)]*)\\);")
                    .matcher(header).results().findFirst().orElseThrow();
            var parameters = Stream.of(prototype.group(2).split(",")).map(Cases::letter);
            equal(name + function.signature,
                    name + parameters.collect(Collectors.joining()) + ":" + letter(prototype.group(1)));
        }
    }

    private static String letter(String type) {
        if (type.contains("*")) {
            return "p";
        }
        return type.contains("void") ? "" : type.contains("64_t") || type.contains("size_t") ? "l" : "i";
    }
}
