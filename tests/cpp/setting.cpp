#include "cases.hpp"

CASE(generate) {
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

static Puzzle generated(const Settings &settings, std::int32_t box_rows = 3) {
    Puzzle puzzle(box_rows, 3);
    CHECK(puzzle.generate(settings, 7));
    return puzzle;
}

CASE(wishes) {
    Settings beginner, jigsaw, signs, scored;
    beginner.beginner = true;
    CHECK(generated(beginner).givens() != Grid(81));
    jigsaw.jigsaw = true;
    CHECK(generated(jigsaw, 2).regions() != Puzzle(2, 3).regions());
    signs.greater_than = true;
    CHECK(generated(signs, 2).rule_count() > 0);

    scored.min_score = 40;
    scored.max_score = 45;
    scored.require = {Technique::innie_outie};
    scored.forbid = {Technique::virtual_cage};
    const Grade grade = *generated(scored).grade();
    CHECK(grade.score >= 40 && grade.score <= 45);
    CHECK(grade.steps.count(Technique::innie_outie) && !grade.steps.count(Technique::virtual_cage));
    for (Technique unknown : {Technique{0}, Technique{-1}}) {
        scored.forbid = {unknown};
        CHECK(fails(Status::bad_argument, "", [&] { return generated(scored); }));
    }

    Settings extreme{Difficulty::extreme};
    extreme.max_trials = 1;
    CHECK(generated(extreme).grade()->steps.at(Technique::trial) == 1);
    extreme.max_trials = 0;
    CHECK(fails(Status::bad_argument, "", [&] { return generated(extreme); }));
}

CASE(fill) {
    Puzzle puzzle(2, 2);
    for (const Cage &cage : small_cages) puzzle.add_cage(cage.cells, no_sum);
    const Grid solution = *puzzle.fill({Difficulty::easy}, 1);
    CHECK(puzzle.only_solution() == solution && puzzle.grade()->difficulty == Difficulty::easy);
    const auto cages = puzzle.cages();
    CHECK(std::equal(cages.begin(), cages.end(), small_cages.begin(), small_cages.end(),
                     [](const Cage &one, const Cage &other) { return one.cells == other.cells; }));
}

CASE(repair) {
    Repair repair = *loose().repair(1);
    CHECK(repair.status == Status::multiple_solutions && !repair.suggestions.empty());
    CHECK(repair.cells_in_doubt == Cells{2, 3, 9, 10, 11, 13, 15});
    for (auto &[text, cells, puzzle] : repair.suggestions) {
        CHECK(!text.empty() && !cells.empty() && puzzle.solve_unique());
    }
    CHECK(broken().repair(1)->status == Status::no_solution);
    const auto needless = small().repair(1);
    CHECK(needless->status == Status::ok && needless->suggestions.empty());

    Puzzle stopped;
    stopped.set_time_limit(0s);
    CHECK(stopped.repair(1).stop() == Stop::time_limit);
}

CASE(reduce) {
    auto puzzle = small();
    const auto [removed, redundant] = *puzzle.reduce(Difficulty::extreme, 1);
    CHECK(!removed.cages.empty() && removed.cages.size() + puzzle.cages().size() == 6);
    CHECK(removed.givens.empty() && redundant.cages.size() >= removed.cages.size());
    CHECK(puzzle.only_solution() == small_solution);
    Settings hiding{Difficulty::extreme};
    hiding.hide_sums = true;
    auto hidden = small();
    CHECK(!hidden.reduce(hiding, 1)->removed.cages.empty() && hidden.cages().size() == 6);
    CHECK(loose().reduce(Difficulty::extreme, 1).status() == Status::multiple_solutions);
}
