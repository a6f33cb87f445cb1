// libkiller for C++17: owning handles, values and exceptions over killer.h. MIT licence.
//
// The conventions of killer.h hold here too, and its comments describe each call in full. An
// answer, "no solution" included, is a Result. Bad input throws Error with the library's message.

#ifndef KILLER_HPP
#define KILLER_HPP

#include "killer.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace killer {

// ---- Constants, which killer.h describes --------------------------------------------------------

// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

/// What a call came to.
enum class Status : std::int32_t {
    ok = KILLER_OK,
    no_solution = KILLER_NO_SOLUTION,
    multiple_solutions = KILLER_MULTIPLE_SOLUTIONS,
    stopped = KILLER_STOPPED,
    bad_argument = KILLER_ERROR_BAD_ARGUMENT,
    bad_cage = KILLER_ERROR_BAD_CAGE,
    small_buffer = KILLER_ERROR_SMALL_BUFFER,
    bad_text = KILLER_ERROR_BAD_TEXT,
    unsupported = KILLER_ERROR_UNSUPPORTED,
    no_memory = KILLER_ERROR_NO_MEMORY,
    internal = KILLER_ERROR_INTERNAL,
    unattainable = KILLER_ERROR_UNATTAINABLE,
};

/// The limit that ended a call.
enum class Stop : std::int32_t {
    guess_budget = KILLER_STOP_GUESS_BUDGET,
    time_limit = KILLER_STOP_TIME_LIMIT,
    cancelled = KILLER_STOP_CANCELLED,
};

/// Exceptions to the rules of a cage.
enum class CageOptions : std::uint32_t {
    none = 0,
    repeats = KILLER_CAGE_REPEATS,
    overlaps = KILLER_CAGE_OVERLAPS,
};

constexpr CageOptions operator|(CageOptions left, CageOptions right) {
    return CageOptions{static_cast<std::uint32_t>(left) | static_cast<std::uint32_t>(right)};
}

constexpr CageOptions operator&(CageOptions left, CageOptions right) {
    return CageOptions{static_cast<std::uint32_t>(left) & static_cast<std::uint32_t>(right)};
}

/// Diagonals that hold every digit once.
enum class Diagonals : std::uint32_t {
    none = 0,
    main = KILLER_DIAGONAL_MAIN,
    anti = KILLER_DIAGONAL_ANTI,
};

constexpr Diagonals operator|(Diagonals left, Diagonals right) {
    return Diagonals{static_cast<std::uint32_t>(left) | static_cast<std::uint32_t>(right)};
}

constexpr Diagonals operator&(Diagonals left, Diagonals right) {
    return Diagonals{static_cast<std::uint32_t>(left) & static_cast<std::uint32_t>(right)};
}

/// What a rule says of its cells.
enum class RuleKind : std::int32_t {
    cage_greater = KILLER_RULE_CAGE_GREATER,
    cage_equal = KILLER_RULE_CAGE_EQUAL,
    house = KILLER_RULE_HOUSE,
    windoku = KILLER_RULE_WINDOKU,
    disjoint_groups = KILLER_RULE_DISJOINT_GROUPS,
    anti_knight = KILLER_RULE_ANTI_KNIGHT,
    anti_king = KILLER_RULE_ANTI_KING,
    odd = KILLER_RULE_ODD,
    even = KILLER_RULE_EVEN,
    thermometer = KILLER_RULE_THERMOMETER,
    greater_than = KILLER_RULE_GREATER_THAN,
    minimum = KILLER_RULE_MINIMUM,
    maximum = KILLER_RULE_MAXIMUM,
    white_dot = KILLER_RULE_WHITE_DOT,
    black_dot = KILLER_RULE_BLACK_DOT,
    x = KILLER_RULE_X,
    v = KILLER_RULE_V,
    whisper = KILLER_RULE_WHISPER,
    palindrome = KILLER_RULE_PALINDROME,
    non_consecutive = KILLER_RULE_NON_CONSECUTIVE,
    all_white_dots = KILLER_RULE_ALL_WHITE_DOTS,
    all_black_dots = KILLER_RULE_ALL_BLACK_DOTS,
    all_xv = KILLER_RULE_ALL_XV,
    little_killer = KILLER_RULE_LITTLE_KILLER,
    arrow = KILLER_RULE_ARROW,
    renban = KILLER_RULE_RENBAN,
    weighted_sum = KILLER_RULE_WEIGHTED_SUM,
};

/// The shape of a house.
enum class HouseKind : std::int32_t {
    row = KILLER_HOUSE_ROW,
    column = KILLER_HOUSE_COLUMN,
    box = KILLER_HOUSE_BOX,
    main_diagonal = KILLER_HOUSE_MAIN_DIAGONAL,
    anti_diagonal = KILLER_HOUSE_ANTI_DIAGONAL,
    extra = KILLER_HOUSE_EXTRA,
    disjoint_group = KILLER_HOUSE_DISJOINT_GROUP,
};

/// How much a message gives away.
enum class Depth : std::int32_t {
    nudge = KILLER_DEPTH_NUDGE,
    reason = KILLER_DEPTH_REASON,
    answer = KILLER_DEPTH_ANSWER,
};

/// What the values of a message's argument are.
enum class ArgumentKind : std::int32_t {
    cells = KILLER_ARGUMENT_CELLS,
    cages = KILLER_ARGUMENT_CAGES,
    houses = KILLER_ARGUMENT_HOUSES,
    digits = KILLER_ARGUMENT_DIGITS,
    totals = KILLER_ARGUMENT_TOTALS,
    combinations = KILLER_ARGUMENT_COMBINATIONS,
    placements = KILLER_ARGUMENT_PLACEMENTS,
    technique = KILLER_ARGUMENT_TECHNIQUE,
    rules = KILLER_ARGUMENT_RULES,
};

/// Whether a conflict needs all of its clues.
enum class ConflictKind : std::int32_t {
    minimal = KILLER_CONFLICT_MINIMAL,
    not_minimal = KILLER_CONFLICT_NOT_MINIMAL,
};

/// The rule that a player's entries break.
enum class ViolationKind : std::int32_t {
    repeat_in_house = KILLER_VIOLATION_REPEAT_IN_HOUSE,
    repeat_in_cage = KILLER_VIOLATION_REPEAT_IN_CAGE,
    sum_exceeded = KILLER_VIOLATION_SUM_EXCEEDED,
    sum_missed = KILLER_VIOLATION_SUM_MISSED,
    sum_out_of_reach = KILLER_VIOLATION_SUM_OUT_OF_REACH,
    given_changed = KILLER_VIOLATION_GIVEN_CHANGED,
    rule_broken = KILLER_VIOLATION_RULE_BROKEN,
};

/// A form in which a puzzle can be written.
enum class Format : std::int32_t {
    json = KILLER_FORMAT_JSON,
    text = KILLER_FORMAT_TEXT,
    forum_3x3k = KILLER_FORMAT_3X3K,
    iss = KILLER_FORMAT_ISS,
    fpuzzles = KILLER_FORMAT_FPUZZLES,
    sudokupad = KILLER_FORMAT_SUDOKUPAD,
};

/// A field of a puzzle's description.
enum class Info : std::int32_t {
    id = KILLER_INFO_ID,
    title = KILLER_INFO_TITLE,
    author = KILLER_INFO_AUTHOR,
    solution = KILLER_INFO_SOLUTION,
    meta = KILLER_INFO_META,
    fingerprint = KILLER_INFO_FINGERPRINT,
};

/// What a reader saw and did not use as a rule.
enum class NoteKind : std::int32_t {
    error = KILLER_NOTE_ERROR,
    title = KILLER_NOTE_TITLE,
    rules = KILLER_NOTE_RULES,
    text = KILLER_NOTE_TEXT,
    drawing = KILLER_NOTE_DRAWING,
    entries = KILLER_NOTE_ENTRIES,
    solution = KILLER_NOTE_SOLUTION,
    layout = KILLER_NOTE_LAYOUT,
};

/// A kind of picture.
enum class Picture : std::int32_t {
    svg = KILLER_PICTURE_SVG,
    text = KILLER_PICTURE_TEXT,
};

/// Changes to the look of an SVG picture.
enum class Look : std::uint32_t {
    none = 0,
    black = KILLER_LOOK_BLACK,
    tinted = KILLER_LOOK_TINTED,
};

constexpr Look operator|(Look left, Look right) {
    return Look{static_cast<std::uint32_t>(left) | static_cast<std::uint32_t>(right)};
}

constexpr Look operator&(Look left, Look right) {
    return Look{static_cast<std::uint32_t>(left) & static_cast<std::uint32_t>(right)};
}

/// How far a hint goes.
enum class HintMode : std::int32_t {
    step = KILLER_HINT_STEP,
    placement = KILLER_HINT_PLACEMENT,
    path = KILLER_HINT_PATH,
    walkthrough = KILLER_HINT_WALKTHROUGH,
};

/// The part that a cell plays in a step.
enum class Role : std::int32_t {
    target = KILLER_ROLE_TARGET,
    premise = KILLER_ROLE_PREMISE,
    witness = KILLER_ROLE_WITNESS,
    area = KILLER_ROLE_AREA,
};

/// The reasoning of a step, or the kind of a mistake.
enum class Technique : std::int32_t {
    broken_rule = KILLER_TECHNIQUE_BROKEN_RULE,
    wrong_entry = KILLER_TECHNIQUE_WRONG_ENTRY,
    wrong_marks = KILLER_TECHNIQUE_WRONG_MARKS,
    last_cell = KILLER_TECHNIQUE_LAST_CELL,
    naked_single = KILLER_TECHNIQUE_NAKED_SINGLE,
    hidden_single = KILLER_TECHNIQUE_HIDDEN_SINGLE,
    cage_sum = KILLER_TECHNIQUE_CAGE_SUM,
    cage_candidates = KILLER_TECHNIQUE_CAGE_CANDIDATES,
    innie_outie = KILLER_TECHNIQUE_INNIE_OUTIE,
    required_digit = KILLER_TECHNIQUE_REQUIRED_DIGIT,
    pointing = KILLER_TECHNIQUE_POINTING,
    claiming = KILLER_TECHNIQUE_CLAIMING,
    naked_subset = KILLER_TECHNIQUE_NAKED_SUBSET,
    hidden_subset = KILLER_TECHNIQUE_HIDDEN_SUBSET,
    confined_digit = KILLER_TECHNIQUE_CONFINED_DIGIT,
    competing_cages = KILLER_TECHNIQUE_COMPETING_CAGES,
    hidden_killer_pair = KILLER_TECHNIQUE_HIDDEN_KILLER_PAIR,
    blocked_combination = KILLER_TECHNIQUE_BLOCKED_COMBINATION,
    virtual_cage = KILLER_TECHNIQUE_VIRTUAL_CAGE,
    cage_split = KILLER_TECHNIQUE_CAGE_SPLIT,
    innie_outie_difference = KILLER_TECHNIQUE_INNIE_OUTIE_DIFFERENCE,
    common_peer = KILLER_TECHNIQUE_COMMON_PEER,
    x_wing = KILLER_TECHNIQUE_X_WING,
    swordfish = KILLER_TECHNIQUE_SWORDFISH,
    xy_wing = KILLER_TECHNIQUE_XY_WING,
    trial = KILLER_TECHNIQUE_TRIAL,
    search = KILLER_TECHNIQUE_SEARCH,
    total_bounds = KILLER_TECHNIQUE_TOTAL_BOUNDS,
    locking_out_cages = KILLER_TECHNIQUE_LOCKING_OUT_CAGES,
    combined_cages = KILLER_TECHNIQUE_COMBINED_CAGES,
    chain = KILLER_TECHNIQUE_CHAIN,
    singles = KILLER_TECHNIQUE_SINGLES,
    allowed_digits = KILLER_TECHNIQUE_ALLOWED_DIGITS,
    related_cells = KILLER_TECHNIQUE_RELATED_CELLS,
    clue_sum = KILLER_TECHNIQUE_CLUE_SUM,
    digit_run = KILLER_TECHNIQUE_DIGIT_RUN,
    combined_sums = KILLER_TECHNIQUE_COMBINED_SUMS,
};

/// How hard a puzzle is for a person.
enum class Difficulty : std::int32_t {
    easy = KILLER_DIFFICULTY_EASY,
    medium = KILLER_DIFFICULTY_MEDIUM,
    hard = KILLER_DIFFICULTY_HARD,
    expert = KILLER_DIFFICULTY_EXPERT,
    extreme = KILLER_DIFFICULTY_EXTREME,
};

/// The symmetry of the cages' outlines.
enum class Symmetry : std::int32_t {
    none = KILLER_SYMMETRY_NONE,
    half_turn = KILLER_SYMMETRY_HALF_TURN,
    quarter_turn = KILLER_SYMMETRY_QUARTER_TURN,
    mirror = KILLER_SYMMETRY_MIRROR,
    mirror_top_bottom = KILLER_SYMMETRY_MIRROR_TOP_BOTTOM,
    mirror_diagonal = KILLER_SYMMETRY_MIRROR_DIAGONAL,
    mirror_anti_diagonal = KILLER_SYMMETRY_MIRROR_ANTI_DIAGONAL,
};

// End of the generated code.

// ---- Results ------------------------------------------------------------------------------------

/// Where a text is at fault.
struct Place {
    /// These count from 1, and columns count characters.
    std::int32_t line;
    std::int32_t column;
    std::optional<std::int32_t> cage;
};

/// Bad input, use of a handle after a move, or reading a Result that has no value.
class Error : public std::runtime_error {
  public:
    Error(Status status, const std::string &message, std::optional<Stop> stop = {},
          std::optional<Place> place = {})
        : std::runtime_error(message), status_(status), stop_(stop), place_(place) {}

    Status status() const noexcept { return status_; }
    /// The limit that ended the call, if the status is `stopped`.
    std::optional<Stop> stop() const noexcept { return stop_; }
    /// Empty unless a text could not be read.
    std::optional<Place> place() const noexcept { return place_; }

  private:
    Status status_;
    std::optional<Stop> stop_;
    std::optional<Place> place_;
};

/// What a search came to. It is true if the status is `ok`, and then it has a value.
template <class T> class [[nodiscard]] Result {
  public:
    Result(Status status, std::optional<T> value, std::string message,
           std::optional<Stop> stop = {})
        : status_(status), value_(std::move(value)), message_(std::move(message)), stop_(stop) {}

    explicit operator bool() const noexcept { return status_ == Status::ok; }
    Status status() const noexcept { return status_; }
    /// A sentence on the status, or "" for `ok`.
    const std::string &message() const noexcept { return message_; }
    /// The limit that ended the call, if the status is `stopped`.
    std::optional<Stop> stop() const noexcept { return stop_; }

    /// These throw Error, with this status and message, if there is no value. A temporary gives
    /// its value away, so that `for (auto digit : *puzzle.solve())` is safe.
    const T &value() const & {
        require_value();
        return *value_;
    }
    T value() && {
        require_value();
        return std::move(*value_);
    }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(*this).value(); }
    const T *operator->() const { return &value(); }

  private:
    void require_value() const {
        if (!value_) throw Error(status_, message_, stop_);
    }

    Status status_;
    std::optional<T> value_;
    std::string message_;
    std::optional<Stop> stop_;
};

// ---- Rules --------------------------------------------------------------------------------------

/// A digit per cell in reading order, with 0 for an empty cell.
using Grid = std::vector<std::uint8_t>;
/// Each is row * side + column, from 0.
using Cells = std::vector<std::int32_t>;
/// Masks in which digit d is 1 << (d - 1).
using DigitSets = std::vector<std::uint32_t>;

/// A digit that is not from 1 to 32 is in no set, and changes none.
constexpr std::uint32_t with_digit(std::uint32_t set, std::int32_t digit) noexcept {
    return digit >= 1 && digit <= 32 ? set | std::uint32_t{1} << (digit - 1) : set;
}

constexpr std::uint32_t without_digit(std::uint32_t set, std::int32_t digit) noexcept {
    return set & ~with_digit(0, digit);
}

constexpr std::uint32_t toggle_digit(std::uint32_t set, std::int32_t digit) noexcept {
    return set ^ with_digit(0, digit);
}

constexpr bool has_digit(std::uint32_t set, std::int32_t digit) noexcept {
    return (set & with_digit(0, digit)) != 0;
}

inline constexpr std::int32_t no_sum = KILLER_NO_SUM;

struct Cage {
    Cells cells;
    std::int32_t sum = no_sum;
    CageOptions flags = CageOptions::none;
};

inline constexpr std::int32_t no_value = KILLER_NO_VALUE;

/// A rule beyond cages, givens, boxes and diagonals. Its kind says what cells and value it takes.
struct Rule {
    RuleKind kind;
    Cells cells = {};
    std::int32_t value = no_value;
};

// ---- Text and pictures --------------------------------------------------------------------------

/// Something that a reader saw and did not use as a rule.
struct Note {
    NoteKind kind;
    std::string text;
};

/// In cells from the top left of the grid.
struct Point {
    double x;
    double y;
};

// ---- Questions, hints and grades ----------------------------------------------------------------

struct Estimate {
    double count = 0;
    /// 0 if the solutions were counted, and infinite if `count` is a lower bound.
    double standard_error = 0;
};

struct House {
    HouseKind kind;
    /// From 0, and 0 for a diagonal.
    std::int32_t index;
};

struct CellDigit {
    std::int32_t cell;
    std::int32_t digit;
};

struct CellRole {
    std::int32_t cell;
    Role role;
};

struct Argument {
    std::string name;
    ArgumentKind kind;
    std::string words;
    std::vector<std::int32_t> values;
};

/// A sentence, with the data from which an app can write its own. Keys never change.
struct Message {
    Depth depth;
    std::string key;
    std::string sentence;
    std::vector<Argument> arguments;
};

/// An entry of a report: a sentence, and what an app would highlight.
template <class Kind> struct Finding {
    Kind kind;
    std::string text;
    Cells cells;
    std::vector<std::int32_t> cages;
    std::vector<House> houses;
    /// Only a Step has these three.
    std::vector<CellDigit> placements;
    std::vector<CellDigit> eliminations;
    std::vector<CellRole> roles;
    std::vector<Message> messages;
    std::vector<std::int32_t> rules = {};
    /// For a Step that is a mistake, those of its cells whose entry or pencil marks are wrong.
    Cells erasures = {};
};

/// Cages, rules, and the cells of givens, that cannot hold together.
using Conflict = Finding<ConflictKind>;
using Violation = Finding<ViolationKind>;
using Step = Finding<Technique>;

struct Check {
    std::vector<Violation> violations;
    /// The grid is full and breaks no rule.
    bool finished = false;
};

/// The mode for marks that are only notes, which prove nothing and are never a mistake.
constexpr HintMode with_partial_marks(HintMode mode) noexcept {
    return HintMode{static_cast<std::int32_t>(mode) | KILLER_PARTIAL_MARKS};
}

/// The mode for a step by one technique, which gives none if the position has none.
constexpr HintMode by_technique(Technique technique) noexcept {
    return HintMode{KILLER_BY_TECHNIQUE | static_cast<std::int32_t>(technique)};
}

/// A game part way through.
struct Position {
    Grid entries;
    /// A set per cell, which is 0 where the player has made no marks. It may be empty for none.
    DigitSets marks = {};
};

/// What a player is told of a technique, in the puzzle's language.
struct Lesson {
    Technique technique;
    std::string title;
    /// A sentence or two.
    std::string explanation;
};

struct Grade {
    Difficulty difficulty;
    double score;
    /// The number of steps for each technique that is used.
    std::map<Technique, std::uint32_t> steps;
};

// ---- Generating ---------------------------------------------------------------------------------

/// The kind of puzzle to make. An empty member takes the library's default.
struct Settings {
    std::optional<Difficulty> difficulty = {};
    std::optional<Symmetry> symmetry = {};
    std::optional<std::int32_t> min_cage_size = {};
    std::optional<std::int32_t> max_cage_size = {};
    std::optional<std::int32_t> givens = {};
    /// Either of these takes the place of the difficulty.
    std::optional<std::int32_t> min_score = {};
    std::optional<std::int32_t> max_score = {};
    /// Techniques that the grade must list, and must not.
    std::vector<Technique> require = {};
    std::vector<Technique> forbid = {};
    std::optional<std::int32_t> max_trials = {};
    bool jigsaw = false;
    bool beginner = false;
    /// Some cages have no sum, and signs compare their totals.
    bool greater_than = false;
    /// Reducing takes only a cage's sum, and leaves its outline.
    bool hide_sums = false;
};

struct Clues {
    std::vector<std::int32_t> cages;
    Cells givens;
    std::vector<std::int32_t> rules = {};
};

/// Cages and rules have their indices from before the reduction.
struct Reduction {
    Clues removed;
    /// The puzzle was still unique without any one of these.
    Clues redundant;
};

// ---- Not part of the interface ------------------------------------------------------------------

namespace detail {

struct Free {
    void operator()(killer_puzzle *puzzle) const noexcept { killer_free(puzzle); }
    void operator()(killer_cover *cover) const noexcept { killer_cover_free(cover); }
    void operator()(killer_reader *reader) const noexcept { killer_reader_free(reader); }
    void operator()(killer_cancel_token *token) const noexcept { killer_cancel_token_free(token); }
    void operator()(killer_report *report) const noexcept { killer_report_free(report); }
    void operator()(killer_settings *settings) const noexcept { killer_settings_free(settings); }
};

template <class T> using Owned = std::unique_ptr<T, Free>;

template <class T> Owned<T> own(T *handle) {
    if (!handle) throw Error(Status::no_memory, killer_status_text(KILLER_ERROR_NO_MEMORY));
    return Owned<T>(handle);
}

template <class T> T *live(const Owned<T> &handle, const char *what) {
    if (!handle) throw Error(Status::bad_argument, std::string(what) + " was used after a move");
    return handle.get();
}

template <class Enum> constexpr std::int32_t number(Enum value) {
    return static_cast<std::int32_t>(value);
}

inline std::string_view view(const char *text) noexcept { return text ? text : ""; }

/// The library takes NULL for "none", and an empty vector's pointer may be anything.
template <class T> const T *data_or_null(const std::vector<T> &values) noexcept {
    return values.empty() ? nullptr : values.data();
}

/// An entry of a report that has not been freed.
struct Entry {
    const killer_report *report;
    std::size_t index;

    std::int32_t kind() const { return killer_report_kind(report, index); }
    std::string key() const { return std::string(view(killer_report_key(report, index))); }
    std::string text() const { return std::string(view(killer_report_text(report, index))); }
    const killer_report *parts() const { return killer_report_parts(report, index); }

    std::vector<std::int32_t> list(std::int32_t which) const {
        std::size_t length = 0;
        const std::int32_t *numbers = killer_report_list(report, index, which, &length);
        return std::vector<std::int32_t>(numbers, numbers + length);
    }

    template <class Pair, class Second> std::vector<Pair> pairs(std::int32_t which) const {
        const auto numbers = list(which);
        std::vector<Pair> all;
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
            all.push_back({numbers[i], Second{numbers[i + 1]}});
        }
        return all;
    }
};

/// Copies each entry of a report, which may be NULL.
template <class T> std::vector<T> each(const killer_report *report, T (*copy)(Entry)) {
    std::vector<T> copies;
    for (std::size_t index = 0; index < killer_report_count(report); ++index) {
        copies.push_back(copy({report, index}));
    }
    return copies;
}

inline std::vector<House> houses(Entry entry) {
    std::vector<House> all;
    for (std::int32_t house : entry.list(KILLER_LIST_HOUSES)) {
        // Every other kind starts at a multiple of 100.
        const std::int32_t index = HouseKind{house} == HouseKind::anti_diagonal ? 0 : house % 100;
        all.push_back({HouseKind{house - index}, index});
    }
    return all;
}

inline Argument argument(Entry entry) {
    return {entry.key(), ArgumentKind{entry.kind()}, entry.text(), entry.list(KILLER_LIST_VALUES)};
}

inline Message message(Entry entry) {
    return {Depth{entry.kind()}, entry.key(), entry.text(), each(entry.parts(), argument)};
}

inline Cells erasures(Entry entry) {
    Cells all;
    for (CellDigit change : entry.pairs<CellDigit, std::int32_t>(KILLER_LIST_CHANGES)) {
        if (change.digit == 0) all.push_back(change.cell);
    }
    return all;
}

inline std::vector<std::int32_t> changes(const Step &step) {
    std::vector<std::int32_t> all;
    for (std::int32_t cell : step.erasures) all.insert(all.end(), {cell, 0});
    for (CellDigit lost : step.eliminations) all.insert(all.end(), {lost.cell, -lost.digit});
    for (CellDigit placed : step.placements) all.insert(all.end(), {placed.cell, placed.digit});
    return all;
}

template <class Kind> Finding<Kind> finding(Entry entry) {
    return {
        Kind{entry.kind()},
        entry.text(),
        entry.list(KILLER_LIST_CELLS),
        entry.list(KILLER_LIST_CAGES),
        houses(entry),
        entry.pairs<CellDigit, std::int32_t>(KILLER_LIST_PLACEMENTS),
        entry.pairs<CellDigit, std::int32_t>(KILLER_LIST_ELIMINATIONS),
        entry.pairs<CellRole, Role>(KILLER_LIST_ROLES),
        each(entry.parts(), message),
        entry.list(KILLER_LIST_RULES),
        erasures(entry),
    };
}

template <class Kind> std::vector<Finding<Kind>> findings(const killer_report *report) {
    return each(report, finding<Kind>);
}

inline Position position(Entry entry) {
    const auto digits = entry.list(KILLER_LIST_ENTRIES), sets = entry.list(KILLER_LIST_MARKS);
    Position copy;
    for (std::int32_t digit : digits) copy.entries.push_back(static_cast<std::uint8_t>(digit));
    for (std::int32_t set : sets) copy.marks.push_back(static_cast<std::uint32_t>(set));
    return copy;
}

inline std::vector<Position> positions(const killer_report *report) {
    return each(report, position);
}

inline Lesson lesson(Entry entry) {
    return {Technique{entry.kind()}, entry.text(), Entry{entry.parts(), 0}.text()};
}

inline std::vector<Lesson> lessons(const killer_report *report) { return each(report, lesson); }

inline Note note(Entry entry) { return {NoteKind{entry.kind()}, entry.text()}; }

inline std::optional<Place> place(Entry entry) {
    const auto numbers = entry.list(KILLER_LIST_PLACE), cages = entry.list(KILLER_LIST_CAGES);
    if (numbers.size() < 2) return std::nullopt;
    return Place{numbers[0], numbers[1], cages.empty() ? std::nullopt : std::optional(cages[0])};
}

inline Reduction reduction(const killer_report *report) {
    Reduction found;
    for (Entry entry{report, 0}; entry.index < killer_report_count(report); ++entry.index) {
        const Clues clues{entry.list(KILLER_LIST_CAGES), entry.list(KILLER_LIST_CELLS),
                          entry.list(KILLER_LIST_RULES)};
        if (entry.kind() == KILLER_REDUCE_REMOVED) found.removed = clues;
        if (entry.kind() == KILLER_REDUCE_REDUNDANT) found.redundant = clues;
    }
    return found;
}

inline Status verdict(Entry entry) {
    switch (entry.kind()) {
    case KILLER_REPAIR_UNIQUE: return Status::ok;
    case KILLER_REPAIR_NO_SOLUTION: return Status::no_solution;
    case KILLER_REPAIR_MULTIPLE_SOLUTIONS: return Status::multiple_solutions;
    default: return Status::unsupported;
    }
}

/// The library ends each loop by repeating its first corner.
inline std::vector<std::vector<Point>> loops(const std::vector<double> &corners) {
    std::vector<std::vector<Point>> all;
    std::vector<Point> loop;
    for (std::size_t i = 0; i + 1 < corners.size(); i += 2) {
        // Pairs are compared, since a program may be built with -Wfloat-equal.
        const std::pair corner(corners[i], corners[i + 1]);
        if (!loop.empty() && corner == std::pair(loop[0].x, loop[0].y)) {
            all.push_back(std::exchange(loop, {}));
        } else {
            loop.push_back({corner.first, corner.second});
        }
    }
    return all;
}

inline Owned<killer_settings> native(const Settings &settings) {
    auto handle = own(killer_settings_new());
    auto send = [&](std::int32_t key, std::int32_t value) {
        killer_status status = killer_settings_set(handle.get(), key, value);
        if (status < 0) throw Error(Status{status}, "the library in use lacks one of the settings");
    };
    auto set = [&](std::int32_t key, const auto &value) {
        if (value) send(key, number(*value));
    };
    auto add = [&](std::int32_t key, Technique technique) {
        // The library would take 0 as an order to empty the list.
        if (number(technique) == 0) throw Error(Status::bad_argument, "0 is not a technique");
        send(key, number(technique));
    };
    set(KILLER_SETTING_DIFFICULTY, settings.difficulty);
    set(KILLER_SETTING_SYMMETRY, settings.symmetry);
    set(KILLER_SETTING_MIN_CAGE_SIZE, settings.min_cage_size);
    set(KILLER_SETTING_MAX_CAGE_SIZE, settings.max_cage_size);
    set(KILLER_SETTING_GIVENS, settings.givens);
    set(KILLER_SETTING_MIN_SCORE, settings.min_score);
    set(KILLER_SETTING_MAX_SCORE, settings.max_score);
    set(KILLER_SETTING_MAX_TRIALS, settings.max_trials);
    if (settings.jigsaw) send(KILLER_SETTING_JIGSAW, 1);
    if (settings.beginner) send(KILLER_SETTING_BEGINNER, 1);
    if (settings.greater_than) send(KILLER_SETTING_GREATER_THAN, 1);
    if (settings.hide_sums) send(KILLER_SETTING_HIDE_SUMS, 1);
    for (Technique technique : settings.require) add(KILLER_SETTING_REQUIRE, technique);
    for (Technique technique : settings.forbid) add(KILLER_SETTING_FORBID, technique);
    return handle;
}

using Microseconds = std::chrono::duration<double, std::micro>;

/// Saturates, with 0 for a time that is negative or no number.
inline std::int64_t whole(Microseconds time) noexcept {
    if (time.count() >= static_cast<double>(INT64_MAX)) return INT64_MAX;
    return time.count() > 0 ? static_cast<std::int64_t>(time.count()) : 0;
}

/// The functions that every handle which searches has.
template <class Native> struct Functions {
    const char *noun;
    killer_status (*set_guess_budget)(Native *, std::int64_t);
    killer_status (*set_time_limit)(Native *, std::int64_t);
    killer_status (*set_cancel_token)(Native *, const killer_cancel_token *);
    killer_status (*count_solutions)(Native *, std::uint64_t, std::uint64_t *);
    killer_status (*rewind)(Native *);
    std::uint64_t (*last_guesses)(const Native *);
    std::uint64_t (*last_microseconds)(const Native *);
    std::int32_t (*last_stop)(const Native *);
    const char *(*error_message)(const Native *);
};

inline Functions<killer_puzzle> functions_of(const killer_puzzle *) {
    return {"the puzzle", killer_set_guess_budget, killer_set_time_limit, killer_set_cancel_token,
            killer_count_solutions, killer_rewind, killer_last_guesses, killer_last_microseconds,
            killer_last_stop, killer_error_message};
}

inline Functions<killer_cover> functions_of(const killer_cover *) {
    return {"the problem", killer_cover_set_guess_budget, killer_cover_set_time_limit,
            killer_cover_set_cancel_token, killer_cover_count_solutions, killer_cover_rewind,
            killer_cover_last_guesses, killer_cover_last_microseconds, killer_cover_last_stop,
            killer_cover_error_message};
}

} // namespace detail

// ---- Fixed text ---------------------------------------------------------------------------------

/// The version of the library in use.
inline std::string_view version() noexcept { return killer_version(); }

inline std::string_view name(Status status) noexcept {
    return killer_status_text(detail::number(status));
}

inline std::string_view name(Technique technique) noexcept {
    return detail::view(killer_technique_name(detail::number(technique)));
}

inline std::string_view name(Difficulty difficulty) noexcept {
    return detail::view(killer_difficulty_name(detail::number(difficulty)));
}

// ---- Handles ------------------------------------------------------------------------------------

/// A flag through which any thread can stop the handles that were given it. It stays cancelled.
class CancelToken {
  public:
    CancelToken() : handle_(detail::own(killer_cancel_token_new())) {}

    void cancel() const { killer_cancel(native_handle()); }

    /// For calling killer.h directly. The token still owns it.
    const killer_cancel_token *native_handle() const { return detail::live(handle_, "the token"); }

  private:
    detail::Owned<killer_cancel_token> handle_;
};

/// What Puzzle and ExactCover share. Each moves, and serves one thread at a time; even most
/// questions write to it, which is why few members are const.
template <class Native> class SearchHandle {
  public:
    /// Any time point of the steady clock converts to this without overflow.
    using Deadline = std::chrono::time_point<std::chrono::steady_clock, detail::Microseconds>;

    /// For calling killer.h directly. This object still owns it.
    Native *native_handle() const { return detail::live(handle_, functions().noun); }

    /// std::nullopt, or KILLER_NO_LIMIT, lifts the budget. Any other negative one counts as zero.
    void set_guess_budget(std::optional<std::int64_t> guesses) {
        call(functions().set_guess_budget, guesses.value_or(KILLER_NO_LIMIT));
    }

    /// Takes any std::chrono duration, and std::nullopt lifts the limit. A negative one counts as
    /// zero.
    void set_time_limit(std::optional<std::chrono::duration<double, std::micro>> limit) {
        const bool is_finite = limit && limit->count() < static_cast<double>(INT64_MAX);
        times_.limit = is_finite ? std::optional(detail::whole(*limit)) : std::nullopt;
        send_time_limit();
    }

    /// Holds for all later calls beside the time limit, and the sooner wins. One that has passed
    /// stops every search at once. std::nullopt lifts it.
    void set_deadline(std::optional<Deadline> deadline) {
        times_.deadline = deadline;
        send_time_limit();
    }

    /// The handle keeps its own reference, so the token may be destroyed first.
    void set_cancel_token(const CancelToken &token) {
        call(functions().set_cancel_token, token.native_handle());
    }

    void set_cancel_token(std::nullopt_t) { call(functions().set_cancel_token, nullptr); }
    std::uint64_t last_guesses() const { return functions().last_guesses(native_handle()); }

    std::chrono::microseconds last_duration() const {
        return std::chrono::microseconds(functions().last_microseconds(native_handle()));
    }

    Result<std::uint64_t> count_solutions(std::uint64_t limit = UINT64_MAX) {
        std::uint64_t count = 0;
        Status status = call(functions().count_solutions, limit, &count);
        return result(status, count);
    }

    /// Makes next_solution start again from the first.
    void rewind() { call(functions().rewind); }

  protected:
    explicit SearchHandle(Native *handle) : handle_(handle) {}

    bool has_handle() const noexcept { return handle_ != nullptr; }
    void copy_times(const SearchHandle &other) { times_ = other.times_; }
    std::string last_message() const { return functions().error_message(native_handle()); }

    template <class Function, class... Arguments>
    killer_status unchecked_call(Function function, Arguments... arguments) {
        if (times_.deadline) send_time_limit();
        return function(native_handle(), arguments...);
    }

    template <class Function, class... Arguments>
    Status call(Function function, Arguments... arguments) {
        return checked(unchecked_call(function, arguments...));
    }

    template <class T> Result<T> result(Status status, T value, bool keep_anyway = false) const {
        std::optional<T> kept;
        if (status == Status::ok || keep_anyway) kept = std::move(value);
        return {status, std::move(kept), last_message(), last_stop()};
    }

    /// For a function that ends in (buffer, capacity, length). It runs again if `room` is short.
    template <class Buffer, class Function, class... Arguments>
    Result<Buffer> sized_with(std::size_t room, Function function, Arguments... arguments) {
        Buffer buffer(room, 0);
        std::size_t length = 0;
        auto status = unchecked_call(function, arguments..., buffer.data(), room, &length);
        if (status == KILLER_ERROR_SMALL_BUFFER) {
            buffer.resize(length + 1); // Text needs room for its NUL.
            status = unchecked_call(function, arguments..., buffer.data(), buffer.size(), &length);
        }
        buffer.resize(length);
        return result(checked(status), std::move(buffer));
    }

  private:
    static detail::Functions<Native> functions() {
        return detail::functions_of(static_cast<Native *>(nullptr));
    }

    Status checked(killer_status status) const {
        if (status < 0) throw Error(Status{status}, last_message());
        return Status{status};
    }

    std::optional<Stop> last_stop() const {
        const std::int32_t stop = functions().last_stop(native_handle());
        return stop == 0 ? std::nullopt : std::optional(Stop{stop});
    }

    /// The library knows only a time limit, so it gets the sooner of the two.
    void send_time_limit() {
        std::optional<std::int64_t> limit = times_.limit;
        if (times_.deadline) {
            const auto left = detail::whole(*times_.deadline - std::chrono::steady_clock::now());
            limit = (std::min)(left, limit.value_or(left)); // windows.h has a macro called min.
        }
        checked(functions().set_time_limit(native_handle(), limit.value_or(KILLER_NO_LIMIT)));
    }

    detail::Owned<Native> handle_;
    struct {
        std::optional<std::int64_t> limit;
        std::optional<Deadline> deadline;
    } times_;
};

struct Reading;
struct Repair;
class PuzzleReader;

/// A puzzle with its limits and working memory. `clone` copies it.
class Puzzle : public SearchHandle<killer_puzzle> {
  public:
    /// An empty 9x9.
    Puzzle() : Puzzle(detail::own(killer_new())) {}

    /// An empty grid with boxes of this shape; 1 by the side gives one without boxes.
    Puzzle(std::int32_t box_rows, std::int32_t box_cols)
        : SearchHandle(killer_new_sized(box_rows, box_cols)) {
        if (!has_handle()) {
            throw Error(Status::bad_argument, "there is no grid with boxes of " +
                                                  std::to_string(box_rows) + " by " +
                                                  std::to_string(box_cols) + " cells");
        }
    }

    /// The puzzle in `text`, in any format that the library reads.
    [[nodiscard]] static Puzzle parse(std::string_view text);

    /// As parse, with the reader's notes. `format` is a name such as "json", or empty for any.
    [[nodiscard]] static Reading read(std::string_view text, std::string_view format = {});

    /// As read, for a text of many puzzles. The reader has its own copy of the text.
    [[nodiscard]] static PuzzleReader read_all(std::string_view text, std::string_view format = {});

    /// The copy has the same limits, deadline and language.
    [[nodiscard]] Puzzle clone() const {
        Puzzle copy(detail::own(killer_clone(native_handle())));
        copy.copy_times(*this);
        return copy;
    }

    void set_threads(std::int32_t threads) { call(killer_set_threads, threads); }

    /// The language of hints, violations, conflicts and repairs, as a tag such as "zh-Hans".
    void set_language(std::string_view tag) { call(killer_set_language, tag.data(), tag.size()); }

    /// Takes the words from the text of a gettext file instead. What it lacks is in English.
    void set_translation(std::string_view file) {
        call(killer_set_translation, file.data(), file.size());
    }

    // Building

    void add_cage(const Cells &cells, std::int32_t sum, CageOptions flags = CageOptions::none) {
        call(killer_add_cage_with, cells.data(), cells.size(), sum,
             static_cast<std::uint32_t>(flags));
    }

    /// The signs beside it go too.
    void remove_cage(std::int32_t cage) { call(killer_remove_cage, cage); }

    /// A sign needs its two cages first.
    void add_rule(RuleKind kind, const Cells &cells = {}, std::int32_t value = no_value) {
        call(killer_add_rule, detail::number(kind), cells.data(), cells.size(), value);
    }

    void remove_rule(std::int32_t rule) { call(killer_remove_rule, rule); }

    /// Sets a given, or clears it with a digit of 0.
    void set_cell(std::int32_t cell, std::int32_t digit) { call(killer_set_cell, cell, digit); }

    void set_regions(const std::vector<std::int32_t> &regions) {
        call(killer_set_regions, regions.data(), regions.size());
    }

    void set_diagonals(Diagonals diagonals) {
        call(killer_set_diagonals, static_cast<std::uint32_t>(diagonals));
    }

    void set_info(Info field, std::string_view text) {
        call(killer_set_info, detail::number(field), text.data(), text.size());
    }

    // Reading back

    std::int32_t side() const { return killer_get_side(native_handle()); }
    std::int32_t cage_count() const { return killer_get_cage_count(native_handle()); }
    std::int32_t rule_count() const { return killer_get_rule_count(native_handle()); }
    Diagonals diagonals() const { return Diagonals{killer_get_diagonals(native_handle())}; }

    Cage cage(std::int32_t index) {
        Cage found{Cells(cell_count())};
        std::size_t length = 0;
        std::uint32_t flags = 0;
        call(killer_get_cage, index, found.cells.data(), cell_count(), &length, &found.sum, &flags);
        found.cells.resize(length);
        found.flags = CageOptions{flags};
        return found;
    }

    std::vector<Cage> cages() {
        std::vector<Cage> all;
        for (std::int32_t index = 0; index < cage_count(); ++index) all.push_back(cage(index));
        return all;
    }

    Rule rule(std::int32_t index) {
        std::int32_t kind = 0, value = no_value;
        Cells cells = *sized<Cells>([&](killer_puzzle *puzzle, auto... output) {
            return killer_get_rule(puzzle, index, &kind, output..., &value);
        });
        return {RuleKind{kind}, std::move(cells), value};
    }

    std::vector<Rule> rules() {
        std::vector<Rule> all;
        for (std::int32_t index = 0; index < rule_count(); ++index) all.push_back(rule(index));
        return all;
    }

    Grid givens() { return per_cell<Grid>(killer_get_givens).value(); }

    /// Each cell's box or region, or -1 in a grid without boxes.
    std::vector<std::int32_t> regions() {
        return per_cell<std::vector<std::int32_t>>(killer_get_regions).value();
    }

    std::string info(Info field) {
        return sized<std::string>(killer_get_info, detail::number(field)).value();
    }

    // Text and pictures

    std::string write(Format format) {
        return sized<std::string>(killer_write, detail::number(format)).value();
    }

    /// `grid` holds more digits to draw, such as the solution.
    std::string render(Picture picture, const Grid &grid = {}) {
        return sized<std::string>(killer_render, detail::number(picture),
                                  detail::data_or_null(grid), grid.size())
            .value();
    }

    /// `caption` is a line to go under the grid.
    std::string render_svg(Look look = Look::none, std::string_view caption = {},
                           const Grid &grid = {}) {
        return sized<std::string>(killer_render_svg, static_cast<std::uint32_t>(look),
                                  caption.data(), caption.size(), detail::data_or_null(grid),
                                  grid.size())
            .value();
    }

    /// A loop for each part and hole of a cage, `inset` inside its edge, from 0 to below 0.5. A
    /// loop has the cage on its right, and does not repeat its first corner.
    std::vector<std::vector<Point>> cage_outline(std::int32_t cage, double inset) {
        return detail::loops(*sized<std::vector<double>>(killer_get_cage_outline, cage, inset));
    }

    /// A colour number for each cage, such that neighbours differ.
    std::vector<std::int32_t> cage_colors() {
        return sized<std::vector<std::int32_t>>(killer_get_cage_colors).value();
    }

    // Solving

    /// The first solution found.
    Result<Grid> solve() { return per_cell<Grid>(killer_solve); }

    /// Throws Error unless it is proven that there is exactly one.
    Grid only_solution() { return per_cell<Grid>(killer_solve_unique).value(); }

    /// True if there is exactly one. With `multiple_solutions` it is false, but holds one of them.
    Result<Grid> solve_unique() {
        Grid grid(cell_count());
        Status status = call(killer_solve_unique, grid.data(), grid.size());
        return result(status, std::move(grid), status == Status::multiple_solutions);
    }

    /// As solve_unique, with one grid for `ok` and two for `multiple_solutions`.
    Result<std::vector<Grid>> solve_twice() {
        std::vector<Grid> grids(2, Grid(cell_count()));
        Status status = call(killer_solve_twice, grids[0].data(), grids[1].data(), cell_count());
        if (status == Status::ok) grids.pop_back();
        return result(status, std::move(grids), status == Status::multiple_solutions);
    }

    Result<Estimate> estimate_solutions(std::uint64_t samples, std::uint64_t seed) {
        Estimate estimate;
        Status status = call(killer_estimate_solutions, samples, seed, &estimate.count,
                             &estimate.standard_error);
        return result(status, estimate);
    }

    /// Each solution once, and then `no_solution`.
    Result<Grid> next_solution() { return per_cell<Grid>(killer_next_solution); }

    // A setter's questions

    /// For each cell, the digits that occur there in some solution.
    Result<DigitSets> candidates() { return per_cell<DigitSets>(killer_candidates); }

    /// Why there is no solution: one conflict, or none if there is a solution.
    Result<std::vector<Conflict>> conflicts() {
        return reported(detail::findings<ConflictKind>, killer_conflict);
    }

    DigitSets sum_combinations(std::int32_t count, std::int32_t sum) {
        return sized<DigitSets>(killer_sum_combinations, count, sum).value();
    }

    // A player's questions. `marks` is a digit set per cell, or empty for no pencil marks.

    /// For each empty cell, the digits that stand in no cell that it sees.
    DigitSets pencil_marks(const Grid &entries) {
        return per_cell<DigitSets>(killer_pencil_marks, entries.data(), entries.size()).value();
    }

    Check check_entries(const Grid &entries) {
        killer_report *report = nullptr;
        std::int32_t finished = 0;
        call(killer_check_entries, entries.data(), entries.size(), &report, &finished);
        const detail::Owned<killer_report> owner(report);
        return {detail::findings<ViolationKind>(report), finished != 0};
    }

    /// The entries that break no rule yet, but differ from the solution.
    Result<Cells> wrong_entries(const Grid &entries) {
        return sized<Cells>(killer_wrong_entries, entries.data(), entries.size());
    }

    DigitSets cage_combinations(std::int32_t cage, const Grid &entries,
                                const DigitSets &marks = {}) {
        return sized<DigitSets>(killer_cage_combinations, cage, entries.data(), entries.size(),
                                detail::data_or_null(marks), marks.size())
            .value();
    }

    Result<std::vector<Step>> hint(const Grid &entries, HintMode mode = HintMode::placement,
                                   const DigitSets &marks = {}) {
        return reported(detail::findings<Technique>, killer_hint, entries.data(), entries.size(),
                        detail::data_or_null(marks), marks.size(), detail::number(mode));
    }

    /// As hint, but toward the digit of `cell`, which may need other digits first.
    Result<std::vector<Step>> hint_for_cell(std::int32_t cell, const Grid &entries,
                                            HintMode mode = HintMode::placement,
                                            const DigitSets &marks = {}) {
        return reported(detail::findings<Technique>, killer_hint_for_cell, entries.data(),
                        entries.size(), detail::data_or_null(marks), marks.size(),
                        detail::number(mode), cell);
    }

    /// The position after a step. A placed digit leaves the marks that see it, an unmarked cell
    /// that loses a candidate gets its others, and a mistake is erased.
    [[nodiscard]] Position apply_step(const Step &step, Position position) {
        const auto changes = detail::changes(step);
        if (position.marks.empty()) position.marks.resize(cell_count());
        call(killer_apply_step, changes.data(), changes.size(), position.entries.data(),
             position.entries.size(), position.marks.data(), position.marks.size());
        return position;
    }

    /// Every technique, the easiest first, and then the kinds of mistake.
    std::vector<Lesson> techniques() { return reported(detail::lessons, killer_techniques).value(); }

    /// The positions on the puzzle's easiest path in which `technique` is the easiest way on.
    Result<std::vector<Position>> practice(Technique technique) {
        return reported(detail::positions, killer_practice, detail::number(technique));
    }

    Result<Grade> grade() {
        std::vector<std::uint32_t> counts(256); // Leaves room for a later library's techniques.
        std::int32_t difficulty = 0;
        double score = 0;
        Status status = call(killer_grade, &difficulty, &score, counts.data(), counts.size());
        Grade graded{Difficulty{difficulty}, score, {}};
        for (std::size_t i = 0; i < counts.size(); ++i) {
            if (counts[i] > 0) graded.steps[Technique{detail::number(i)}] = counts[i];
        }
        return result(status, std::move(graded));
    }

    // Generating. These three change this puzzle, keep its limits, and give the solution.

    /// Becomes puzzle number `index` of the series that `seed` names.
    Result<Grid> generate(const Settings &settings, std::uint64_t seed, std::uint64_t index = 0) {
        return per_cell<Grid>(killer_generate, detail::native(settings).get(), seed, index);
    }

    /// Changes the cages, for about `effort` guesses, so that the search needs ever more of them.
    Result<Grid> harden(const Settings &settings, std::uint64_t seed, std::uint64_t effort) {
        return per_cell<Grid>(killer_harden, detail::native(settings).get(), seed, effort);
    }

    /// Gives a sum to each cage that has none, so that the puzzle is unique and meets `settings`.
    Result<Grid> fill(const Settings &settings, std::uint64_t seed) {
        return per_cell<Grid>(killer_fill, detail::native(settings).get(), seed);
    }

    // A setter's drafts

    /// Finds a few small changes that make this puzzle unique, and leaves it as it is.
    Result<Repair> repair(std::uint64_t seed);

    /// Removes clues while this puzzle stays unique and no harder than `difficulty`.
    Result<Reduction> reduce(Difficulty difficulty, std::uint64_t seed) {
        return reported(detail::reduction, killer_reduce, detail::number(difficulty), seed);
    }

    /// The same, by the settings' difficulty, `max_trials`, `symmetry` and `hide_sums`.
    Result<Reduction> reduce(const Settings &settings, std::uint64_t seed) {
        const auto wishes = detail::native(settings);
        return reported(detail::reduction, killer_reduce_with, wishes.get(), seed);
    }

  private:
    friend class PuzzleReader;

    explicit Puzzle(detail::Owned<killer_puzzle> handle) : SearchHandle(handle.release()) {}

    static Repair copy_repair(const killer_report *report);

    /// For a function that reads a puzzle. It is empty at the end of the text.
    template <class Function, class... Arguments>
    static std::optional<Reading> read_by(Function function, Arguments... arguments);

    std::size_t cell_count() const { return static_cast<std::size_t>(side() * side()); }

    /// For a function whose last arguments are a buffer of one element per cell, and its length.
    template <class Buffer, class Function, class... Arguments>
    Result<Buffer> per_cell(Function function, Arguments... arguments) {
        Buffer buffer(cell_count());
        Status status = call(function, arguments..., buffer.data(), buffer.size());
        return result(status, std::move(buffer));
    }

    /// The first try has room for every cell, so that a search for cells never runs twice.
    template <class Buffer, class Function, class... Arguments>
    Result<Buffer> sized(Function function, Arguments... arguments) {
        return sized_with<Buffer>(cell_count(), function, arguments...);
    }

    /// For a function whose last argument receives a report. `copy` gets NULL if there is none.
    template <class T, class Function, class... Arguments>
    Result<T> reported(T (*copy)(const killer_report *), Function function,
                       Arguments... arguments) {
        killer_report *report = nullptr;
        Status status = call(function, arguments..., &report);
        const detail::Owned<killer_report> owner(report);
        return result(status, copy(report));
    }
};

// ---- Reading ------------------------------------------------------------------------------------

struct Reading {
    Puzzle puzzle;
    /// Show these if the puzzle has no solution or several.
    std::vector<Note> notes;
};

/// Reads a text of many puzzles one at a time. Puzzle::read_all makes it.
class PuzzleReader {
  public:
    /// The next puzzle, or std::nullopt at the end. A bad puzzle throws Error with its place, and
    /// the next call goes on after it. Any other Error, as for an unknown format, ends the reader.
    [[nodiscard]] std::optional<Reading> next() {
        try {
            return handle_ ? Puzzle::read_by(killer_read_next, handle_.get()) : std::nullopt;
        } catch (const Error &error) {
            if (!error.place()) handle_.reset();
            throw;
        }
    }

  private:
    friend class Puzzle;

    explicit PuzzleReader(killer_reader *handle) : handle_(detail::own(handle)) {}

    detail::Owned<killer_reader> handle_;
};

template <class Function, class... Arguments>
std::optional<Reading> Puzzle::read_by(Function function, Arguments... arguments) {
    Puzzle puzzle;
    killer_report *report = nullptr;
    const killer_status status = puzzle.unchecked_call(function, arguments..., &report);
    const detail::Owned<killer_report> owner(report);
    if (status == KILLER_END_OF_TEXT) return std::nullopt;
    if (status != KILLER_OK) {
        throw Error(Status{status}, puzzle.last_message(), {}, detail::place({report, 0}));
    }
    return Reading{std::move(puzzle), detail::each(report, detail::note)};
}

inline Puzzle Puzzle::parse(std::string_view text) { return read(text).puzzle; }

inline Reading Puzzle::read(std::string_view text, std::string_view format) {
    return read_by(killer_read, text.data(), text.size(), format.data(), format.size()).value();
}

inline PuzzleReader Puzzle::read_all(std::string_view text, std::string_view format) {
    return PuzzleReader(killer_reader_new(text.data(), text.size(), format.data(), format.size()));
}

// ---- Repairs ------------------------------------------------------------------------------------

/// A change that makes a draft unique.
struct Suggestion {
    std::string text;
    /// The cells of the clues that change.
    Cells cells;
    /// The draft with the change made, and with no limits.
    Puzzle puzzle;
};

struct Repair {
    /// Of the draft: `ok` if it is unique already, `no_solution` or `multiple_solutions`.
    Status status;
    std::string text;
    /// The cells in which its solutions differ.
    Cells cells_in_doubt;
    /// The best first.
    std::vector<Suggestion> suggestions;
};

inline Repair Puzzle::copy_repair(const killer_report *report) {
    detail::Entry entry{report, 0};
    Repair found{detail::verdict(entry), entry.text(), entry.list(KILLER_LIST_CELLS), {}};
    for (; entry.index < killer_report_count(report); ++entry.index) {
        if (entry.kind() != KILLER_REPAIR_SUGGESTION) continue;
        Puzzle puzzle(detail::own(killer_report_puzzle(report, entry.index)));
        Suggestion suggestion{entry.text(), entry.list(KILLER_LIST_CELLS), std::move(puzzle)};
        found.suggestions.push_back(std::move(suggestion));
    }
    return found;
}

inline Result<Repair> Puzzle::repair(std::uint64_t seed) {
    return reported(copy_repair, killer_repair, seed);
}

// ---- Any exact-cover problem --------------------------------------------------------------------

/// Chooses options so that each primary item is in exactly one of them, and each secondary item in
/// at most one. Items count from 0, the primary ones first. Options count from 0, as added.
class ExactCover : public SearchHandle<killer_cover> {
  public:
    /// In rising order.
    using Options = std::vector<std::int32_t>;

    explicit ExactCover(std::int32_t primary, std::int32_t secondary = 0)
        : SearchHandle(killer_cover_new(primary, secondary)),
          most_options_(static_cast<std::size_t>(primary)) {
        if (!has_handle()) {
            throw Error(Status::bad_argument, "cannot make a problem of " +
                                                  std::to_string(primary) + " primary and " +
                                                  std::to_string(secondary) + " secondary items");
        }
    }

    void add_option(const std::vector<std::int32_t> &items) {
        call(killer_cover_add_option, items.data(), items.size());
    }

    /// The first cover found.
    Result<Options> solve() { return sized_with<Options>(most_options_, killer_cover_solve); }

    /// Each cover once, and then `no_solution`.
    Result<Options> next_solution() {
        return sized_with<Options>(most_options_, killer_cover_next_solution);
    }

  private:
    std::size_t most_options_;
};

} // namespace killer

#endif // KILLER_HPP
