#include "cases.hpp"

CASE(check) {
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

CASE(houses) {
    Puzzle puzzle(2, 2);
    puzzle.set_diagonals(Diagonals::main | Diagonals::anti);
    const auto broken_house_is = [&](std::string_view entries, HouseKind kind, int index) {
        const House house = puzzle.check_entries(grid(entries)).violations.at(0).houses.at(0);
        return house.kind == kind && house.index == index;
    };
    CHECK(broken_house_is("0000000010100000", HouseKind::row, 2));
    CHECK(broken_house_is("0000000000010010", HouseKind::box, 3));
    CHECK(broken_house_is("1000000000000001", HouseKind::main_diagonal, 0));
    CHECK(broken_house_is("0001000000001000", HouseKind::anti_diagonal, 0));
}

CASE(combinations) {
    auto puzzle = small();
    CHECK(puzzle.sum_combinations(2, 5) == DigitSets{0b1001, 0b0110});
    CHECK(puzzle.cage_combinations(0, grid("0020000000000000")) == DigitSets{0b1001});
    DigitSets marks(16);
    marks[0] = 0b0010;
    CHECK(puzzle.cage_combinations(0, Grid(16), marks) == DigitSets{0b0110});
}

CASE(digit_sets) {
    constexpr std::uint32_t set = 0b1001;
    static_assert(with_digit(set, 2) == 0b1011 && without_digit(set, 4) == 0b0001);
    static_assert(toggle_digit(set, 1) == 0b1000 && toggle_digit(set, 2) == 0b1011);
    static_assert(with_digit(set, 4) == set && without_digit(set, 3) == set);
    static_assert(has_digit(set, 4) && !has_digit(set, 2));
    for (std::int32_t digit : {INT32_MIN, 0, 33}) CHECK(toggle_digit(set, digit) == set);
}

CASE(pencil_marks) {
    const auto marks = small().pencil_marks(grid("1000000000000000"));
    CHECK(marks.size() == 16 && marks[0] == 0 && marks[1] == 0b1110 && marks[15] == 0b1111);
}

CASE(hint) {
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

CASE(messages) {
    auto puzzle = small();
    const Step step = puzzle.hint_for_cell(15, Grid(16))->back();
    CHECK(step.placements.at(0).cell == 15 && step.placements[0].digit == 1);
    CHECK(std::any_of(step.roles.begin(), step.roles.end(),
                      [](CellRole each) { return each.cell == 15 && each.role == Role::target; }));
    const Message nudge = step.messages.at(0), answer = step.messages.back();
    CHECK(nudge.depth == Depth::nudge && !nudge.key.empty());
    CHECK(answer.depth == Depth::answer && !answer.key.empty());
    const Argument argument = answer.arguments.at(0);
    CHECK(!argument.name.empty() && contains(answer.sentence, argument.words));
    CHECK(argument.kind == ArgumentKind::cells && argument.values == Cells{15});
    CHECK(!puzzle.check_entries(grid("1000000000001000")).violations.at(0).messages.empty());
    CHECK(!broken().conflicts()->at(0).messages.empty());

    puzzle.set_language("zh-Hans");
    const Message translated = puzzle.hint_for_cell(15, Grid(16))->back().messages.back();
    CHECK(translated.key == answer.key && translated.sentence != answer.sentence);
    CHECK(fails(Status::bad_argument, "xx", [&] { puzzle.set_language("xx"); }));
}

CASE(partial_marks) {
    DigitSets marks(16);
    marks[0] = with_digit(0, 2);
    const auto kind = [&](HintMode mode) {
        return small().hint(Grid(16), mode, marks)->at(0).kind;
    };
    CHECK(kind(HintMode::step) == Technique::wrong_marks);
    CHECK(kind(with_partial_marks(HintMode::step)) != Technique::wrong_marks);
}

CASE(apply) {
    auto puzzle = small();
    Position position{grid("2000000000000000")};
    CHECK(puzzle.hint(position.entries)->at(0).erasures == Cells{0});
    for (int turn = 0; turn < 80; ++turn) {
        for (const Step &step : *puzzle.hint(position.entries, HintMode::step, position.marks)) {
            position = puzzle.apply_step(step, position);
        }
    }
    CHECK(position.entries == small_solution && position.marks == DigitSets(16));
}

CASE(tutorial) {
    auto puzzle = small();
    const Lesson first = puzzle.techniques().at(0);
    CHECK(first.technique == Technique::last_cell && first.title == "Last cell of a cage");
    CHECK(contains(first.explanation, "one empty cell"));
    const Position start = puzzle.practice(first.technique)->at(0);
    const HintMode mode = by_technique(first.technique);
    CHECK(puzzle.hint(start.entries, mode, start.marks)->at(0).kind == first.technique);
    CHECK(puzzle.hint(Grid(16), mode)->empty() && puzzle.practice(Technique::trial)->empty());
}

CASE(translation) {
    auto puzzle = small();
    const std::string file = "msgctxt \"last_cell\"\nmsgid \"last cell of a cage\"\nmsgstr \"dernière case\"\n";
    puzzle.set_translation(file);
    CHECK(fails(Status::bad_text, "line 4: ", [&] { puzzle.set_translation(file + "oops"); }));
    const auto lessons = puzzle.clone().techniques();
    CHECK(lessons.at(0).title == "Dernière case" && lessons.at(1).title == "Naked single");
}

CASE(grade) {
    const auto graded = *small().grade();
    CHECK(graded.score < 100 && !graded.steps.empty() && !graded.steps.count(Technique::trial));
    std::map<Technique, std::uint32_t> on_the_path;
    for (const Step &step : *small().hint(Grid(16), HintMode::path)) ++on_the_path[step.kind];
    CHECK(graded.steps == on_the_path);
    CHECK(name(Difficulty::easy) == "easy" && name(Technique::naked_single) == "naked_single");
    CHECK(loose().grade().status() == Status::multiple_solutions);
}
