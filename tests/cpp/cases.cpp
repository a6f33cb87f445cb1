// The cases of bindings/cases.md, and what is particular to C++.

#include <killer.hpp>

#include <iostream>
#include <set>
#include <thread>
#include <type_traits>

using namespace killer;
using namespace std::chrono_literals;

#define CHECK(...)                                                                                 \
    ((__VA_ARGS__) ? void()                                                                        \
                   : throw std::logic_error("line " + std::to_string(__LINE__) + ": " #__VA_ARGS__))

static_assert(std::is_nothrow_move_constructible_v<Puzzle>);
static_assert(std::is_nothrow_move_assignable_v<Puzzle>);
static_assert(std::is_nothrow_move_constructible_v<CancelToken>);
static_assert(!std::is_copy_constructible_v<Puzzle> && !std::is_copy_constructible_v<CancelToken>);

namespace {

Grid grid(std::string_view digits) {
    Grid cells;
    for (char digit : digits) cells.push_back(static_cast<std::uint8_t>(digit - '0'));
    return cells;
}

const Grid small_solution = grid("1423321441322341");
const std::set<Grid> loose_solutions{small_solution, grid("1432321441232341"),
                                     grid("1432321443212143")};
const std::vector<Cage> small_cages{{{0, 1}, 5},     {{2, 3, 7}, 9},   {{4, 8}, 7},
                                    {{5, 6, 10}, 6}, {{9, 12, 13}, 6}, {{11, 14, 15}, 7}};
const std::string title = "Größe <4> 🧩";

Puzzle with_cages(const std::vector<Cage> &cages) {
    Puzzle puzzle(2, 2);
    for (const Cage &cage : cages) puzzle.add_cage(cage.cells, cage.sum);
    return puzzle;
}

Puzzle small() { return with_cages(small_cages); }
Puzzle loose() { return with_cages({small_cages.begin(), small_cages.begin() + 3}); }
Puzzle broken() { return with_cages({{{0, 1}, 3}, {{14, 15}, 7}, {{2, 3}, 4}}); }

std::vector<std::int32_t> rows_as_regions() {
    return {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
}

bool has_small_cages(Puzzle &puzzle) {
    const auto cages = puzzle.cages();
    bool same = cages.size() == small_cages.size();
    for (std::size_t i = 0; same && i < cages.size(); ++i) {
        same = cages[i].cells == small_cages[i].cells && cages[i].sum == small_cages[i].sum;
    }
    return same;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

template <class Call> bool fails(Status status, std::string_view words, Call call) {
    try {
        (void)call();
    } catch (const Error &error) {
        return error.status() == status && *error.what() && contains(error.what(), words);
    }
    return false;
}

void solve() {
    CHECK(*small().solve() == small_solution);
    const auto unique = small().solve_unique();
    CHECK(unique && *unique == small_solution && unique.message().empty());
    CHECK(*small().solve_twice() == std::vector<Grid>{small_solution});

    const auto several = loose().solve_unique();
    CHECK(!several && several.status() == Status::multiple_solutions);
    CHECK(loose_solutions.count(*several) == 1);
    const auto two = *loose().solve_twice();
    CHECK(two.size() == 2 && two[0] != two[1]);
    CHECK(loose_solutions.count(two[0]) == 1 && loose_solutions.count(two[1]) == 1);

    const auto none = broken().solve();
    CHECK(!none && none.status() == Status::no_solution && !none.message().empty());
    CHECK(fails(Status::no_solution, none.message(), [&] { return *none; }));
}

void count() {
    CHECK(*small().count_solutions() == 1);
    CHECK(*loose().count_solutions() == 3);
    CHECK(*broken().count_solutions() == 0);
    CHECK(*loose().count_solutions(2) == 2);
    CHECK(*Puzzle(1, 4).count_solutions() == 576);
    const auto estimate = *loose().estimate_solutions(100, 1);
    CHECK(estimate.count == 3 && estimate.standard_error == 0);

    Puzzle puzzle(2, 2);
    CHECK(*puzzle.count_solutions() == 288);
    puzzle.set_cell(0, 1);
    CHECK(*puzzle.count_solutions() == 72);
    puzzle.set_cell(0, 0);
    puzzle.set_diagonals(Diagonals::both);
    CHECK(*puzzle.count_solutions() == 48);
    puzzle.set_diagonals(Diagonals::none);
    puzzle.set_regions(rows_as_regions());
    CHECK(*puzzle.count_solutions() == 576);
}

void step() {
    auto puzzle = loose();
    for (int round = 0; round < 2; ++round) {
        std::multiset<Grid> seen;
        while (const auto solution = puzzle.next_solution()) seen.insert(*solution);
        CHECK(seen == std::multiset<Grid>(loose_solutions.begin(), loose_solutions.end()));
        puzzle.rewind();
    }
}

void read_back() {
    auto puzzle = small();
    CHECK(puzzle.side() == 4 && puzzle.cage_count() == 6 && has_small_cages(puzzle));
    auto copy = puzzle.clone();
    for (int cage = 5; cage >= 3; --cage) copy.remove_cage(cage);
    CHECK(*copy.count_solutions() == 3 && *puzzle.count_solutions() == 1);

    const auto both_flags = CageFlags::repeats | CageFlags::overlaps;
    puzzle.set_cell(2, 3);
    puzzle.set_regions(rows_as_regions());
    puzzle.set_diagonals(Diagonals::anti);
    puzzle.add_cage({0, 15}, no_sum, both_flags);
    CHECK(puzzle.givens() == grid("0030000000000000"));
    CHECK(puzzle.regions() == rows_as_regions() && puzzle.diagonals() == Diagonals::anti);
    CHECK(puzzle.cage(6).flags == both_flags && puzzle.cage(6).sum == no_sum);
    CHECK((puzzle.cage(6).flags & CageFlags::repeats) == CageFlags::repeats);
}

void text() {
    auto puzzle = Puzzle::parse("size: 4\n5: r1c1 r1c2\n9: r1c3 r1c4 r2c4\n7: r2c1 r3c1\n"
                                "6: r2c2 r2c3 r3c3\n6: r3c2 r4c1 r4c2\n7: r3c4 r4c3 r4c4\n");
    CHECK(has_small_cages(puzzle));
    for (Format format :
         {Format::json, Format::text, Format::iss, Format::fpuzzles, Format::sudokupad}) {
        CHECK(*Puzzle::parse(puzzle.write(format)).solve() == small_solution);
    }
    CHECK(fails(Status::unsupported, "3x3k", [&] { return puzzle.write(Format::forum); }));
    puzzle.set_info(Info::title, title);
    CHECK(puzzle.info(Info::title) == title && puzzle.info(Info::author).empty());
    puzzle.set_info(Info::solution, "1423321441322341");
    puzzle.set_info(Info::meta, R"({ "a": 1 })");
    CHECK(puzzle.info(Info::solution) + puzzle.info(Info::meta) == R"(1423321441322341{"a":1})");
    puzzle.set_info(Info::solution, "");
    CHECK(!contains(puzzle.write(Format::json), "solution"));

    // These lengths lie on both sides of the first buffer that the wrapper tries.
    for (std::size_t length = 14; length < 19; ++length) {
        puzzle.set_info(Info::id, std::string(length, 'x'));
        CHECK(puzzle.info(Info::id) == std::string(length, 'x'));
    }
}

void picture() {
    auto puzzle = small();
    puzzle.set_info(Info::title, title);
    const auto svg = puzzle.render(Picture::svg);
    CHECK(contains(svg, "<svg") && contains(svg, "Größe &lt;4&gt; 🧩"));
    CHECK(puzzle.render(Picture::svg, small_solution) != svg);
    const auto colors = puzzle.cage_colors();
    CHECK(colors.size() == 6 && colors[0] != colors[1]);
}

void candidates() {
    const auto sets = *loose().candidates();
    CHECK(sets.size() == 16 && sets[0] == 0b0001 && sets[2] == 0b0110 && sets[11] == 0b0111);
    CHECK(broken().candidates().status() == Status::no_solution);
}

void conflict() {
    const auto found = *broken().conflicts();
    CHECK(found.size() == 1 && found[0].kind == ConflictKind::minimal);
    CHECK(found[0].cages == std::vector<std::int32_t>{0, 2} && !found[0].text.empty());
    CHECK(small().conflicts()->empty());
}

void check() {
    auto puzzle = small();
    const auto done = puzzle.check_entries(small_solution);
    CHECK(done.finished && done.violations.empty());

    const auto repeat = puzzle.check_entries(grid("1000000000001000"));
    CHECK(!repeat.finished && repeat.violations.size() == 1);
    const Violation &violation = repeat.violations[0];
    CHECK(violation.kind == ViolationKind::repeat_in_house && violation.cells == Cells{0, 12});
    CHECK(violation.houses.at(0).kind == HouseKind::column && violation.houses[0].index == 0);

    const auto wrong = grid("2000000000000000");
    CHECK(puzzle.check_entries(wrong).violations.empty());
    CHECK(*puzzle.wrong_entries(wrong) == Cells{0});
}

void houses() {
    Puzzle puzzle(2, 2);
    puzzle.set_diagonals(Diagonals::both);
    const auto broken_house_is = [&](std::string_view entries, HouseKind kind, int index) {
        const House house = puzzle.check_entries(grid(entries)).violations.at(0).houses.at(0);
        return house.kind == kind && house.index == index;
    };
    CHECK(broken_house_is("0000000010100000", HouseKind::row, 2));
    CHECK(broken_house_is("0000000000010010", HouseKind::box, 3));
    CHECK(broken_house_is("1000000000000001", HouseKind::main_diagonal, 0));
    CHECK(broken_house_is("0001000000001000", HouseKind::anti_diagonal, 0));
}

void combinations() {
    auto puzzle = small();
    CHECK(puzzle.sum_combinations(2, 5) == DigitSets{0b1001, 0b0110});
    CHECK(puzzle.cage_combinations(0, grid("0020000000000000")) == DigitSets{0b1001});
    DigitSets marks(16);
    marks[0] = 0b0010;
    CHECK(puzzle.cage_combinations(0, Grid(16), marks) == DigitSets{0b0110});
}

void hint() {
    auto puzzle = small();
    Grid filled(16);
    for (const Step &step : *puzzle.hint(Grid(16), HintMode::path)) {
        for (const auto [cell, digit] : step.placements) {
            filled.at(static_cast<std::size_t>(cell)) = static_cast<std::uint8_t>(digit);
        }
    }
    CHECK(filled == small_solution);

    const CellDigit last = puzzle.hint(grid("1423321441322340"))->back().placements.at(0);
    CHECK(last.cell == 15 && last.digit == 1);
    CHECK(puzzle.hint(grid("2000000000000000"))->at(0).kind == Technique::wrong_entry);
    CHECK(loose().hint(Grid(16)).status() == Status::multiple_solutions);
}

void grade() {
    const auto graded = *small().grade();
    CHECK(graded.score < 100 && !graded.steps.empty() && !graded.steps.count(Technique::trial));
    std::map<Technique, std::uint32_t> on_the_path;
    for (const Step &step : *small().hint(Grid(16), HintMode::path)) ++on_the_path[step.kind];
    CHECK(graded.steps == on_the_path);
    CHECK(name(Difficulty::easy) == "easy" && name(Technique::naked_single) == "naked_single");
    CHECK(loose().grade().status() == Status::multiple_solutions);
}

void generate() {
    Settings settings{Difficulty::easy};
    Puzzle puzzle(2, 3), again(2, 3);
    const Grid solution = *puzzle.generate(settings, 7);
    const auto unique = puzzle.solve_unique();
    CHECK(unique && *unique == solution && puzzle.grade()->difficulty == Difficulty::easy);
    const auto written = puzzle.write(Format::text);
    CHECK(again.generate(settings, 7) && again.write(Format::text) == written);
    CHECK(again.generate(settings, 7, 1) && again.write(Format::text) != written);
    CHECK(*puzzle.harden({}, 1, 200) == solution && puzzle.solve_unique());

    settings.min_cage_size = 5;
    settings.max_cage_size = 3;
    CHECK(fails(Status::bad_argument, "", [&] { return puzzle.generate(settings, 7); }));
}

void errors() {
    auto puzzle = small();
    CHECK(fails(Status::bad_cage, "r1c1", [&] { puzzle.add_cage({0, 1}, 4); }));
    CHECK(*puzzle.solve() == small_solution);
    CHECK(fails(Status::bad_text, "", [] { return Puzzle::parse("not a puzzle"); }));
    CHECK(fails(Status::bad_text, "", [] { return Puzzle::parse({}); }));
    CHECK(fails(Status::bad_argument, "5 by 5", [] { return Puzzle(5, 5); }));
    CHECK(fails(Status::bad_argument, "", [&] { return puzzle.check_entries(Grid(3)); }));
    CHECK(fails(Status::bad_argument, "", [&] { puzzle.set_threads(0); }));
}

void limits() {
    Puzzle puzzle;
    puzzle.set_guess_budget(10);
    CHECK(puzzle.count_solutions().status() == Status::stopped && puzzle.last_guesses() == 10);
    puzzle.set_guess_budget(std::nullopt);
    puzzle.set_time_limit(1ms);
    CHECK(puzzle.count_solutions().status() == Status::stopped && puzzle.last_duration() >= 1ms);
    puzzle.set_time_limit(-5ns);
    CHECK(puzzle.count_solutions().status() == Status::stopped);
    puzzle.set_time_limit(std::chrono::hours::max());
    CHECK(puzzle.solve());
    puzzle.set_time_limit(std::nullopt);
    CHECK(puzzle.solve());

    Puzzle shared(2, 2);
    shared.set_threads(2);
    CHECK(*shared.count_solutions() == 288);
}

void cancel() {
    Puzzle puzzle;
    // A cancel that comes before the first guess shows too little, so it is tried again later.
    for (auto delay = 1ms; puzzle.last_guesses() == 0; delay *= 2) {
        const CancelToken token;
        puzzle.set_cancel_token(token);
        std::thread other([&] {
            std::this_thread::sleep_for(delay);
            token.cancel();
        });
        const Status status = puzzle.count_solutions().status();
        other.join();
        CHECK(status == Status::stopped);
    }
    CHECK(puzzle.count_solutions().status() == Status::stopped);
    puzzle.set_cancel_token(std::nullopt);
    CHECK(puzzle.solve());
}

// C++ has no closing: a move is what leaves a handle empty.
void use_after_move() {
    auto first = small();
    auto second = std::move(first);
    CHECK(*second.solve() == small_solution);
    CHECK(fails(Status::bad_argument, "after a move", [&] { return first.solve(); }));
    CHECK(fails(Status::bad_argument, "after a move", [&] { return first.side(); }));
    CHECK(fails(Status::bad_argument, "after a move", [&] { return first.clone(); }));
    first = loose();
    CHECK(*first.count_solutions() == 3);

    CancelToken token;
    const CancelToken moved = std::move(token);
    CHECK(fails(Status::bad_argument, "after a move", [&] { token.cancel(); }));
    CHECK(fails(Status::bad_argument, "after a move", [&] { first.set_cancel_token(token); }));
}

// The leak checker judges this one.
void many_handles() {
    std::vector<Puzzle> kept;
    for (int i = 0; i < 20'000; ++i) {
        auto puzzle = small();
        puzzle.set_cancel_token(CancelToken());
        CHECK(*puzzle.solve() == small_solution);
        if (i % 2 == 0) kept.push_back(std::move(puzzle));
        if (kept.size() == 100) kept.clear();
    }
}

void later_library() {
    CHECK(static_cast<int>(Error(Status{-99}, "new").status()) == -99);
    CHECK(!name(Status{-99}).empty() && name(Technique{999}).empty());
    CHECK(version() == KILLER_VERSION);
}

} // namespace

int main() {
    const std::pair<const char *, void (*)()> cases[] = {
        {"solve", solve},
        {"count", count},
        {"step", step},
        {"read back", read_back},
        {"text", text},
        {"picture", picture},
        {"candidates", candidates},
        {"conflict", conflict},
        {"check", check},
        {"houses", houses},
        {"combinations", combinations},
        {"hint", hint},
        {"grade", grade},
        {"generate", generate},
        {"errors", errors},
        {"limits", limits},
        {"cancel", cancel},
        {"close", use_after_move},
        {"many handles", many_handles},
        {"later library", later_library},
    };
    int failed = 0;
    for (const auto &[label, run] : cases) {
        try {
            run();
        } catch (const std::exception &error) {
            std::cerr << "FAILED " << label << ": " << error.what() << '\n';
            ++failed;
        }
    }
    return failed == 0 ? 0 : 1;
}
