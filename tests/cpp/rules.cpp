#include "cases.hpp"

using Indices = std::vector<std::int32_t>;

static bool is(const Rule &rule, RuleKind kind, const Cells &cells, std::int32_t value = no_value) {
    return rule.kind == kind && rule.cells == cells && rule.value == value;
}

CASE(rules) {
    Puzzle puzzle = loose();
    puzzle.add_rule(RuleKind::greater_than, {2, 3});
    CHECK(*puzzle.count_solutions() == 2);
    puzzle.add_rule(RuleKind::little_killer, {8, 13}, 5);
    CHECK(puzzle.only_solution() == grid("1432321443212143"));
    CHECK(fails(Status::bad_argument, "rule 3", [&] { puzzle.add_rule(RuleKind::house, {0, 1}); }));
    const auto rules = puzzle.clone().rules();
    CHECK(rules.size() == 2 && is(rules[0], RuleKind::greater_than, {2, 3}));
    CHECK(is(rules[1], RuleKind::little_killer, {8, 13}, 5));
    puzzle.remove_rule(1);
    CHECK(puzzle.rule_count() == 1 && *puzzle.count_solutions() == 2);

    Cells line;
    for (std::int32_t place = 0; place < 20; ++place) line.push_back(place % 2);
    puzzle.add_rule(RuleKind::anti_king);
    puzzle.add_rule(RuleKind::whisper, line);
    CHECK(is(puzzle.rule(1), RuleKind::anti_king, {}) && is(puzzle.rule(2), RuleKind::whisper, line));
}

CASE(rules_in_reports) {
    Puzzle clash = with_cages({{{0, 1}, 3}});
    clash.add_rule(RuleKind::odd, {15});
    clash.add_rule(RuleKind::v, {0, 1});
    const Conflict conflict = clash.conflicts()->at(0);
    CHECK(conflict.cages == Indices{0} && conflict.rules == Indices{1});
    const Argument named = conflict.messages.at(0).arguments.at(0);
    CHECK(named.kind == ArgumentKind::rules && named.values == Indices{1});
    const Violation even = clash.check_entries(grid("0000000000000002")).violations.at(0);
    CHECK(even.kind == ViolationKind::rule_broken && even.rules == Indices{0});

    Puzzle housed(2, 2);
    housed.add_rule(RuleKind::windoku);
    housed.add_rule(RuleKind::house, {0, 3, 12, 15});
    housed.add_rule(RuleKind::disjoint_groups);
    const auto repeats = housed.check_entries(grid("1200000000020001")).violations;
    const House extra = repeats.at(0).houses.at(0), group = repeats.at(1).houses.at(0);
    CHECK(extra.kind == HouseKind::extra && extra.index == 1);
    CHECK(group.kind == HouseKind::disjoint_group && group.index == 1);

    Puzzle hinted = loose(), spare = small();
    hinted.add_rule(RuleKind::little_killer, {8, 13}, 5);
    const auto path = *hinted.hint(Grid(16), HintMode::path);
    CHECK(std::any_of(path.begin(), path.end(), [](auto &step) { return step.rules == Indices{0}; }));
    spare.add_rule(RuleKind::odd, {0});
    CHECK(spare.reduce(Difficulty::extreme, 1)->redundant.rules == Indices{0});
}
