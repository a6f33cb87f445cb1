// libkiller for C++17: owning handles, values and exceptions over killer.h. MIT licence.
//
// The conventions of killer.h hold here too, and its comments describe each call in full. An
// answer, "no solution" included, is a Result. Bad input throws Error with the library's message.

#ifndef KILLER_HPP
#define KILLER_HPP

#include "killer.h"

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

// ---- Results ------------------------------------------------------------------------------------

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

/// Bad input, use of a handle after a move, or reading a Result that has no value.
class Error : public std::runtime_error {
  public:
    Error(Status status, const std::string &message)
        : std::runtime_error(message), status_(status) {}

    Status status() const noexcept { return status_; }

  private:
    Status status_;
};

/// What a search came to. It is true if the status is `ok`, and then it has a value.
template <class T> class [[nodiscard]] Result {
  public:
    Result(Status status, std::optional<T> value, std::string message)
        : status_(status), value_(std::move(value)), message_(std::move(message)) {}

    explicit operator bool() const noexcept { return status_ == Status::ok; }
    Status status() const noexcept { return status_; }
    /// A sentence on the status, or "" for `ok`.
    const std::string &message() const noexcept { return message_; }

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
        if (!value_) throw Error(status_, message_);
    }

    Status status_;
    std::optional<T> value_;
    std::string message_;
};

// ---- Rules --------------------------------------------------------------------------------------

/// A digit per cell in reading order, with 0 for an empty cell.
using Grid = std::vector<std::uint8_t>;
/// Each is row * side + column, from 0.
using Cells = std::vector<std::int32_t>;
/// Masks in which digit d is 1 << (d - 1).
using DigitSets = std::vector<std::uint32_t>;

inline constexpr std::int32_t no_sum = KILLER_NO_SUM;

enum class CageFlags : std::uint32_t {
    none = 0,
    repeats = KILLER_CAGE_REPEATS,
    overlaps = KILLER_CAGE_OVERLAPS,
};

constexpr CageFlags operator|(CageFlags left, CageFlags right) {
    return CageFlags{static_cast<std::uint32_t>(left) | static_cast<std::uint32_t>(right)};
}

constexpr CageFlags operator&(CageFlags left, CageFlags right) {
    return CageFlags{static_cast<std::uint32_t>(left) & static_cast<std::uint32_t>(right)};
}

enum class Diagonals : std::uint32_t {
    none = 0,
    main = KILLER_DIAGONAL_MAIN,
    anti = KILLER_DIAGONAL_ANTI,
    both = main | anti,
};

struct Cage {
    Cells cells;
    std::int32_t sum = no_sum;
    CageFlags flags = CageFlags::none;
};

// ---- Text and pictures --------------------------------------------------------------------------

enum class Format : std::int32_t {
    json = KILLER_FORMAT_JSON,
    text = KILLER_FORMAT_TEXT,
    /// The "3x3::k:" line.
    forum = KILLER_FORMAT_3X3K,
    iss = KILLER_FORMAT_ISS,
    fpuzzles = KILLER_FORMAT_FPUZZLES,
    sudokupad = KILLER_FORMAT_SUDOKUPAD,
};

enum class Info : std::int32_t {
    id = KILLER_INFO_ID,
    title = KILLER_INFO_TITLE,
    author = KILLER_INFO_AUTHOR,
    /// A character per cell. Clear it before writing a puzzle for a player.
    solution = KILLER_INFO_SOLUTION,
    /// A JSON object.
    meta = KILLER_INFO_META,
};

enum class Picture : std::int32_t {
    svg = KILLER_PICTURE_SVG,
    text = KILLER_PICTURE_TEXT,
};

// ---- Questions, hints and grades ----------------------------------------------------------------

struct Estimate {
    double count = 0;
    /// 0 if the solutions were counted, and infinite if `count` is a lower bound.
    double standard_error = 0;
};

enum class HouseKind : std::int32_t {
    row = KILLER_HOUSE_ROW,
    column = KILLER_HOUSE_COLUMN,
    box = KILLER_HOUSE_BOX,
    main_diagonal = KILLER_HOUSE_MAIN_DIAGONAL,
    anti_diagonal = KILLER_HOUSE_ANTI_DIAGONAL,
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

/// An entry of a report: a sentence, and what an app would highlight.
template <class Kind> struct Finding {
    Kind kind;
    std::string text;
    Cells cells;
    std::vector<std::int32_t> cages;
    std::vector<House> houses;
    /// Only a Step has these two.
    std::vector<CellDigit> placements;
    std::vector<CellDigit> eliminations;
};

enum class ConflictKind : std::int32_t {
    minimal = KILLER_CONFLICT_MINIMAL,
    not_minimal = KILLER_CONFLICT_NOT_MINIMAL,
};

enum class ViolationKind : std::int32_t {
    repeat_in_house = KILLER_VIOLATION_REPEAT_IN_HOUSE,
    repeat_in_cage = KILLER_VIOLATION_REPEAT_IN_CAGE,
    sum_exceeded = KILLER_VIOLATION_SUM_EXCEEDED,
    sum_missed = KILLER_VIOLATION_SUM_MISSED,
    sum_out_of_reach = KILLER_VIOLATION_SUM_OUT_OF_REACH,
    given_changed = KILLER_VIOLATION_GIVEN_CHANGED,
};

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
};

/// Cages, and the cells of givens, that cannot hold together.
using Conflict = Finding<ConflictKind>;
using Violation = Finding<ViolationKind>;
using Step = Finding<Technique>;

struct Check {
    std::vector<Violation> violations;
    /// The grid is full and breaks no rule.
    bool finished = false;
};

enum class HintMode : std::int32_t {
    step = KILLER_HINT_STEP,
    placement = KILLER_HINT_PLACEMENT,
    path = KILLER_HINT_PATH,
    walkthrough = KILLER_HINT_WALKTHROUGH,
};

enum class Difficulty : std::int32_t {
    easy = KILLER_DIFFICULTY_EASY,
    medium = KILLER_DIFFICULTY_MEDIUM,
    hard = KILLER_DIFFICULTY_HARD,
    expert = KILLER_DIFFICULTY_EXPERT,
    extreme = KILLER_DIFFICULTY_EXTREME,
};

struct Grade {
    Difficulty difficulty;
    double score;
    /// The number of steps for each technique that is used.
    std::map<Technique, std::uint32_t> steps;
};

// ---- Generating ---------------------------------------------------------------------------------

enum class Symmetry : std::int32_t {
    none = KILLER_SYMMETRY_NONE,
    half_turn = KILLER_SYMMETRY_HALF_TURN,
    quarter_turn = KILLER_SYMMETRY_QUARTER_TURN,
    mirror = KILLER_SYMMETRY_MIRROR,
    mirror_top_bottom = KILLER_SYMMETRY_MIRROR_TOP_BOTTOM,
    mirror_diagonal = KILLER_SYMMETRY_MIRROR_DIAGONAL,
    mirror_anti_diagonal = KILLER_SYMMETRY_MIRROR_ANTI_DIAGONAL,
};

/// The kind of puzzle to make. An empty member takes the library's default.
struct Settings {
    std::optional<Difficulty> difficulty = {};
    std::optional<Symmetry> symmetry = {};
    std::optional<std::int32_t> min_cage_size = {};
    std::optional<std::int32_t> max_cage_size = {};
    std::optional<std::int32_t> givens = {};
};

// ---- Not part of the interface ------------------------------------------------------------------

namespace detail {

struct Free {
    void operator()(killer_puzzle *puzzle) const noexcept { killer_free(puzzle); }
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

/// Fills `buffer` by `call(data, capacity, &length)`, once more if it proves too small.
template <class Buffer, class Call> killer_status fill(Buffer &buffer, Call call) {
    std::size_t length = 0;
    killer_status status = call(buffer.data(), buffer.size(), &length);
    if (status == KILLER_ERROR_SMALL_BUFFER) {
        buffer.resize(length + 1);
        status = call(buffer.data(), buffer.size(), &length);
    }
    buffer.resize(length);
    return status;
}

inline std::vector<std::int32_t> list(const killer_report *report, std::size_t entry, int which) {
    std::size_t length = 0;
    const std::int32_t *numbers = killer_report_list(report, entry, which, &length);
    return std::vector<std::int32_t>(numbers, numbers + length);
}

inline std::vector<CellDigit> pairs(const std::vector<std::int32_t> &numbers) {
    std::vector<CellDigit> pairs;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        pairs.push_back({numbers[i], numbers[i + 1]});
    }
    return pairs;
}

inline std::vector<House> houses(const std::vector<std::int32_t> &numbers) {
    constexpr std::int32_t spacing = KILLER_HOUSE_COLUMN - KILLER_HOUSE_ROW;
    std::vector<House> houses;
    for (std::int32_t house : numbers) {
        std::int32_t index = house < KILLER_HOUSE_MAIN_DIAGONAL ? house % spacing : 0;
        houses.push_back({HouseKind{house - index}, index});
    }
    return houses;
}

/// Copies a report, which may be NULL, and frees it.
template <class Kind> std::vector<Finding<Kind>> take_findings(killer_report *report) {
    const Owned<killer_report> owner(report);
    std::vector<Finding<Kind>> findings;
    for (std::size_t entry = 0; entry < killer_report_count(report); ++entry) {
        findings.push_back({
            Kind{killer_report_kind(report, entry)},
            killer_report_text(report, entry),
            list(report, entry, KILLER_LIST_CELLS),
            list(report, entry, KILLER_LIST_CAGES),
            houses(list(report, entry, KILLER_LIST_HOUSES)),
            pairs(list(report, entry, KILLER_LIST_PLACEMENTS)),
            pairs(list(report, entry, KILLER_LIST_ELIMINATIONS)),
        });
    }
    return findings;
}

inline Owned<killer_settings> native(const Settings &settings) {
    auto handle = own(killer_settings_new());
    auto set = [&](std::int32_t key, const auto &value) {
        killer_status status =
            value ? killer_settings_set(handle.get(), key, number(*value)) : KILLER_OK;
        if (status < 0) throw Error(Status{status}, "the library in use lacks one of the settings");
    };
    set(KILLER_SETTING_DIFFICULTY, settings.difficulty);
    set(KILLER_SETTING_SYMMETRY, settings.symmetry);
    set(KILLER_SETTING_MIN_CAGE_SIZE, settings.min_cage_size);
    set(KILLER_SETTING_MAX_CAGE_SIZE, settings.max_cage_size);
    set(KILLER_SETTING_GIVENS, settings.givens);
    return handle;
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

/// A flag through which any thread can stop the puzzles that were given it. It stays cancelled.
class CancelToken {
  public:
    CancelToken() : handle_(detail::own(killer_cancel_token_new())) {}

    void cancel() const { killer_cancel(native_handle()); }

    /// For calling killer.h directly. The token still owns it.
    const killer_cancel_token *native_handle() const { return detail::live(handle_, "the token"); }

  private:
    detail::Owned<killer_cancel_token> handle_;
};

/// A puzzle with its limits and working memory. It moves, and `clone` copies it. It serves one
/// thread at a time; even most questions write to it, which is why few members are const.
class Puzzle {
  public:
    /// An empty 9x9.
    Puzzle() : handle_(detail::own(killer_new())) {}

    /// An empty grid with boxes of this shape; 1 by the side gives one without boxes.
    Puzzle(std::int32_t box_rows, std::int32_t box_cols)
        : handle_(killer_new_sized(box_rows, box_cols)) {
        if (!handle_) {
            throw Error(Status::bad_argument, "there is no grid with boxes of " +
                                                  std::to_string(box_rows) + " by " +
                                                  std::to_string(box_cols) + " cells");
        }
    }

    /// The puzzle in `text`, in any format that the library reads.
    [[nodiscard]] static Puzzle parse(std::string_view text) {
        Puzzle puzzle;
        puzzle.call(killer_parse, text.data(), text.size());
        return puzzle;
    }

    [[nodiscard]] Puzzle clone() const {
        return Puzzle(detail::own(killer_clone(native_handle())));
    }

    /// For calling killer.h directly. The puzzle still owns it.
    killer_puzzle *native_handle() const { return detail::live(handle_, "the puzzle"); }

    // Building

    void add_cage(const Cells &cells, std::int32_t sum, CageFlags flags = CageFlags::none) {
        call(killer_add_cage_with, cells.data(), cells.size(), sum,
             static_cast<std::uint32_t>(flags));
    }

    void remove_cage(std::int32_t cage) { call(killer_remove_cage, cage); }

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
    Diagonals diagonals() const { return Diagonals{killer_get_diagonals(native_handle())}; }

    Cage cage(std::int32_t index) {
        Cage found{Cells(cell_count())};
        std::size_t length = 0;
        std::uint32_t flags = 0;
        call(killer_get_cage, index, found.cells.data(), cell_count(), &length, &found.sum, &flags);
        found.cells.resize(length);
        found.flags = CageFlags{flags};
        return found;
    }

    std::vector<Cage> cages() {
        std::vector<Cage> all;
        for (std::int32_t index = 0; index < cage_count(); ++index) all.push_back(cage(index));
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

    /// A colour number for each cage, such that neighbours differ.
    std::vector<std::int32_t> cage_colors() {
        return sized<std::vector<std::int32_t>>(killer_get_cage_colors).value();
    }

    // Limits and cost

    /// std::nullopt lifts the budget.
    void set_guess_budget(std::optional<std::int64_t> guesses) {
        call(killer_set_guess_budget, guesses.value_or(KILLER_NO_LIMIT));
    }

    /// Takes any std::chrono duration, and std::nullopt lifts the limit. A negative one counts as
    /// zero, so that `deadline - now` stops a call that is late already.
    void set_time_limit(std::optional<std::chrono::duration<double, std::micro>> limit) {
        std::int64_t microseconds = KILLER_NO_LIMIT;
        if (limit && limit->count() < static_cast<double>(INT64_MAX)) {
            microseconds = limit->count() > 0 ? static_cast<std::int64_t>(limit->count()) : 0;
        }
        call(killer_set_time_limit, microseconds);
    }

    /// The puzzle keeps its own reference, so the token may be destroyed first.
    void set_cancel_token(const CancelToken &token) {
        call(killer_set_cancel_token, token.native_handle());
    }

    void set_cancel_token(std::nullopt_t) { call(killer_set_cancel_token, nullptr); }
    void set_threads(std::int32_t threads) { call(killer_set_threads, threads); }
    std::uint64_t last_guesses() const { return killer_last_guesses(native_handle()); }

    std::chrono::microseconds last_duration() const {
        return std::chrono::microseconds(killer_last_microseconds(native_handle()));
    }

    // Solving

    /// The first solution found.
    Result<Grid> solve() { return per_cell<Grid>(killer_solve); }

    /// The only solution. With `multiple_solutions` the result is false, but holds one of them.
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

    Result<std::uint64_t> count_solutions(std::uint64_t limit = UINT64_MAX) {
        std::uint64_t count = 0;
        Status status = call(killer_count_solutions, limit, &count);
        return result(status, count);
    }

    Result<Estimate> estimate_solutions(std::uint64_t samples, std::uint64_t seed) {
        Estimate estimate;
        Status status = call(killer_estimate_solutions, samples, seed, &estimate.count,
                             &estimate.standard_error);
        return result(status, estimate);
    }

    /// Each solution once, and then `no_solution`.
    Result<Grid> next_solution() { return per_cell<Grid>(killer_next_solution); }
    void rewind() { call(killer_rewind); }

    // A setter's questions

    /// For each cell, the digits that occur there in some solution.
    Result<DigitSets> candidates() { return per_cell<DigitSets>(killer_candidates); }

    /// Why there is no solution: one conflict, or none if there is a solution.
    Result<std::vector<Conflict>> conflicts() { return findings<ConflictKind>(killer_conflict); }

    DigitSets sum_combinations(std::int32_t count, std::int32_t sum) {
        return sized<DigitSets>(killer_sum_combinations, count, sum).value();
    }

    // A player's questions. `marks` is a digit set per cell, or empty for no pencil marks.

    Check check_entries(const Grid &entries) {
        killer_report *report = nullptr;
        std::int32_t finished = 0;
        call(killer_check_entries, entries.data(), entries.size(), &report, &finished);
        return {detail::take_findings<ViolationKind>(report), finished != 0};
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
        return findings<Technique>(killer_hint, entries.data(), entries.size(),
                                   detail::data_or_null(marks), marks.size(), detail::number(mode));
    }

    Result<Grade> grade() {
        // The library in use may know more techniques than this header does.
        std::vector<std::uint32_t> counts(1);
        while (killer_technique_name(detail::number(counts.size()))) counts.push_back(0);
        std::int32_t difficulty = 0;
        double score = 0;
        Status status = call(killer_grade, &difficulty, &score, counts.data(), counts.size());
        Grade graded{Difficulty{difficulty}, score, {}};
        for (std::size_t i = 0; i < counts.size(); ++i) {
            if (counts[i] > 0) graded.steps[Technique{detail::number(i)}] = counts[i];
        }
        return result(status, std::move(graded));
    }

    // Generating. Both change this puzzle, keep its houses and limits, and give the solution.

    /// Becomes puzzle number `index` of the series that `seed` names.
    Result<Grid> generate(const Settings &settings, std::uint64_t seed, std::uint64_t index = 0) {
        return per_cell<Grid>(killer_generate, detail::native(settings).get(), seed, index);
    }

    /// Changes the cages, for about `effort` guesses, so that the search needs ever more of them.
    Result<Grid> harden(const Settings &settings, std::uint64_t seed, std::uint64_t effort) {
        return per_cell<Grid>(killer_harden, detail::native(settings).get(), seed, effort);
    }

  private:
    explicit Puzzle(detail::Owned<killer_puzzle> handle) : handle_(std::move(handle)) {}

    std::size_t cell_count() const { return static_cast<std::size_t>(side() * side()); }

    Status checked(killer_status status) {
        if (status < 0) throw Error(Status{status}, killer_error_message(native_handle()));
        return Status{status};
    }

    template <class Function, class... Arguments>
    Status call(Function function, Arguments... arguments) {
        return checked(function(native_handle(), arguments...));
    }

    template <class T> Result<T> result(Status status, T value, bool keep_anyway = false) {
        std::optional<T> kept;
        if (status == Status::ok || keep_anyway) kept = std::move(value);
        return {status, std::move(kept), killer_error_message(native_handle())};
    }

    /// For a function whose last arguments are a buffer of one element per cell, and its length.
    template <class Buffer, class Function, class... Arguments>
    Result<Buffer> per_cell(Function function, Arguments... arguments) {
        Buffer buffer(cell_count());
        Status status = call(function, arguments..., buffer.data(), buffer.size());
        return result(status, std::move(buffer));
    }

    /// For a function that ends in (buffer, capacity, length). The first try has room for every
    /// cell, so that a search for cells never runs twice.
    template <class Buffer, class Function, class... Arguments>
    Result<Buffer> sized(Function function, Arguments... arguments) {
        Buffer buffer(cell_count(), 0);
        Status status = checked(detail::fill(buffer, [&](auto... output) {
            return function(native_handle(), arguments..., output...);
        }));
        return result(status, std::move(buffer));
    }

    /// For a function whose last argument receives a report.
    template <class Kind, class Function, class... Arguments>
    Result<std::vector<Finding<Kind>>> findings(Function function, Arguments... arguments) {
        killer_report *report = nullptr;
        Status status = call(function, arguments..., &report);
        return result(status, detail::take_findings<Kind>(report));
    }

    detail::Owned<killer_puzzle> handle_;
};

} // namespace killer

#endif // KILLER_HPP
