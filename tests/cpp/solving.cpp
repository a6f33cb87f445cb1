#include "cases.hpp"

CASE(solve) {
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

CASE(only_solution) {
    CHECK(small().only_solution() == small_solution);
    CHECK(fails(Status::multiple_solutions, "", [] { return loose().only_solution(); }));
    CHECK(fails(Status::no_solution, "", [] { return broken().only_solution(); }));
}

CASE(count) {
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
    puzzle.set_diagonals(Diagonals::main | Diagonals::anti);
    CHECK(*puzzle.count_solutions() == 48);
    puzzle.set_diagonals(Diagonals::none);
    puzzle.set_regions(rows_as_regions());
    CHECK(*puzzle.count_solutions() == 576);
}

CASE(step) {
    auto puzzle = loose();
    for (int round = 0; round < 2; ++round) {
        std::multiset<Grid> seen;
        while (const auto solution = puzzle.next_solution()) seen.insert(*solution);
        CHECK(seen == std::multiset<Grid>(loose_solutions.begin(), loose_solutions.end()));
        puzzle.rewind();
    }
}

CASE(read_back) {
    auto puzzle = small();
    CHECK(puzzle.side() == 4 && puzzle.cage_count() == 6 && has_small_cages(puzzle));
    auto copy = puzzle.clone();
    for (int cage = 5; cage >= 3; --cage) copy.remove_cage(cage);
    CHECK(*copy.count_solutions() == 3 && *puzzle.count_solutions() == 1);

    const auto both_flags = CageOptions::repeats | CageOptions::overlaps;
    puzzle.set_cell(2, 3);
    puzzle.set_regions(rows_as_regions());
    puzzle.set_diagonals(Diagonals::anti);
    puzzle.add_cage({0, 15}, no_sum, both_flags);
    CHECK(puzzle.givens() == grid("0030000000000000"));
    CHECK(puzzle.regions() == rows_as_regions() && puzzle.diagonals() == Diagonals::anti);
    CHECK(puzzle.cage(6).flags == both_flags && puzzle.cage(6).sum == no_sum);
    CHECK((puzzle.cage(6).flags & CageOptions::repeats) == CageOptions::repeats);
}

CASE(candidates) {
    const auto sets = *loose().candidates();
    CHECK(sets.size() == 16 && sets[0] == 0b0001 && sets[2] == 0b0110 && sets[11] == 0b0111);
    CHECK(broken().candidates().status() == Status::no_solution);
}

CASE(conflict) {
    const auto found = *broken().conflicts();
    CHECK(found.size() == 1 && found[0].kind == ConflictKind::minimal);
    CHECK(found[0].cages == std::vector<std::int32_t>{0, 2} && !found[0].text.empty());
    CHECK(small().conflicts()->empty());
}

CASE(errors) {
    auto puzzle = small();
    CHECK(fails(Status::bad_cage, "r1c1", [&] { puzzle.add_cage({0, 1}, 4); }));
    CHECK(*puzzle.solve() == small_solution);
    CHECK(fails(Status::bad_text, "", [] { return Puzzle::parse("not a puzzle"); }));
    CHECK(fails(Status::bad_text, "", [] { return Puzzle::parse({}); }));
    CHECK(fails(Status::bad_argument, "5 by 5", [] { return Puzzle(5, 5); }));
    CHECK(fails(Status::bad_argument, "", [&] { return puzzle.check_entries(Grid(3)); }));
    CHECK(fails(Status::bad_argument, "", [&] { puzzle.set_threads(0); }));
}

CASE(later_library) {
    CHECK(static_cast<int>(Error(Status{-99}, "new").status()) == -99);
    CHECK(!name(Status{-99}).empty() && name(Technique{999}).empty());
    CHECK(version() == KILLER_VERSION);
}
