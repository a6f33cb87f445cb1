package libkiller;

import static libkiller.Native.*;

import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;

/** One item of a report that has not been freed. */
record Entry(long report, int index) {
    /** Copies out each entry of a report, and frees it. */
    static <T> List<T> takeAll(long report, Function<Entry, T> read) {
        return take(report, whole -> each(whole, read));
    }

    /** Copies out a report as a whole, and frees it. */
    static <T> T take(long report, LongFunction<T> read) {
        try {
            return read.apply(report);
        } finally {
            killer_report_free(report);
        }
    }

    private static <T> List<T> each(long report, Function<Entry, T> read) {
        return Convert.list(Math.toIntExact(killer_report_count(report)),
                index -> read.apply(new Entry(report, index)));
    }

    static Repair repair(long report) {
        var verdict = new Entry(report, 0);
        var status = switch (verdict.kind()) {
            case KILLER_REPAIR_UNIQUE -> Status.OK;
            case KILLER_REPAIR_NO_SOLUTION -> Status.NO_SOLUTION;
            case KILLER_REPAIR_MULTIPLE_SOLUTIONS -> Status.MULTIPLE_SOLUTIONS;
            default -> Status.UNKNOWN;
        };
        var changes = ofKind(report, KILLER_REPAIR_SUGGESTION);
        return new Repair(status, verdict.text(), verdict.cells(),
                Convert.list(changes.length, at -> changes[at].suggestion()));
    }

    static Reduction reduction(long report) {
        return new Reduction(ofKind(report, KILLER_REDUCE_REMOVED)[0].clues(),
                ofKind(report, KILLER_REDUCE_REDUNDANT)[0].clues());
    }

    private static Entry[] ofKind(long report, int kind) {
        return each(report, entry -> entry).stream()
                .filter(entry -> entry.kind() == kind)
                .toArray(Entry[]::new);
    }

    Conflict conflict() {
        return new Conflict(ConflictKind.of(kind()), text(), cages(), cells(), messages(), rules());
    }

    Violation violation() {
        return new Violation(
                ViolationKind.of(kind()), text(), cells(), cages(), houses(), messages(), rules());
    }

    Step step() {
        return new Step(Technique.of(kind()), text(), cells(), cages(), houses(),
                Convert.pairs(list(KILLER_LIST_PLACEMENTS), CellDigit::new),
                Convert.pairs(list(KILLER_LIST_ELIMINATIONS), CellDigit::new),
                Convert.pairs(list(KILLER_LIST_ROLES), (cell, role) -> new CellRole(cell, Role.of(role))),
                messages(), rules(), erasures());
    }

    private List<Integer> erasures() {
        var changes = Convert.pairs(list(KILLER_LIST_CHANGES), CellDigit::new).stream();
        return Convert.integers(changes.filter(change -> change.digit() == 0).mapToInt(CellDigit::cell).toArray());
    }

    Position position() {
        return new Position(list(KILLER_LIST_ENTRIES), Convert.sets(list(KILLER_LIST_MARKS)));
    }

    Lesson lesson() {
        return new Lesson(Technique.of(kind()), text(), parts(Entry::text).get(0));
    }

    Note note() {
        return new Note(NoteKind.of(kind()), text());
    }

    KillerException.Place place() {
        int[] place = list(KILLER_LIST_PLACE);
        return new KillerException.Place(
                elementOrNull(place, 0), elementOrNull(place, 1), elementOrNull(list(KILLER_LIST_CAGES), 0));
    }

    private static Integer elementOrNull(int[] numbers, int at) {
        return at < numbers.length ? Integer.valueOf(numbers[at]) : null;
    }

    private Suggestion suggestion() {
        return new Suggestion(text(), cells(), new Puzzle(killer_report_puzzle(report, index)));
    }

    private Clues clues() {
        return new Clues(cages(), cells(), rules());
    }

    private List<Message> messages() {
        return parts(Entry::message);
    }

    private Message message() {
        return new Message(Depth.of(kind()), key(), text(), parts(Entry::argument));
    }

    private Argument argument() {
        return new Argument(
                key(), ArgumentKind.of(kind()), text(), Convert.integers(list(KILLER_LIST_VALUES)));
    }

    private <T> List<T> parts(Function<Entry, T> read) {
        return each(killer_report_parts(report, index), read);
    }

    private int kind() {
        return killer_report_kind(report, index);
    }

    private String key() {
        return Convert.text(killer_report_key(report, index));
    }

    private String text() {
        return Convert.text(killer_report_text(report, index));
    }

    private List<Integer> cells() {
        return Convert.integers(list(KILLER_LIST_CELLS));
    }

    private List<Integer> cages() {
        return Convert.integers(list(KILLER_LIST_CAGES));
    }

    private List<Integer> rules() {
        return Convert.integers(list(KILLER_LIST_RULES));
    }

    private List<House> houses() {
        int[] numbers = list(KILLER_LIST_HOUSES);
        return Convert.list(numbers.length, at -> House.of(numbers[at]));
    }

    private int[] list(int list) {
        return killer_report_list(report, index, list);
    }
}
