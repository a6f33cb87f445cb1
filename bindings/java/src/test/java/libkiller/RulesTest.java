package libkiller;

import static libkiller.Fixtures.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules beyond cages, givens, boxes and diagonals. */
final class RulesTest {
    private static final Rule LITTLE_KILLER = Rule.of(RuleKind.LITTLE_KILLER, 8, 13).withValue(5);

    @Test
    void rules() {
        var greater = Rule.of(RuleKind.GREATER_THAN, 2, 3);
        var puzzle = with(loose(), greater);
        assertEquals(2, puzzle.count());
        assertEquals(LOOSE.get(2), digits(with(puzzle, LITTLE_KILLER).onlySolution()));
        var refusal = fails(Status.BAD_ARGUMENT, () -> puzzle.addRule(Rule.of(RuleKind.HOUSE, 0, 1)));
        assertTrue(refusal.getMessage().contains("rule 3"));
        assertEquals(List.of(greater, LITTLE_KILLER), puzzle.copy().rules());
        puzzle.removeRule(1);
        assertEquals(2, puzzle.count());

        var king = Rule.of(RuleKind.ANTI_KING);
        var line = Rule.of(RuleKind.WHISPER, IntStream.range(0, 20).map(place -> place % 2).toArray());
        assertEquals(List.of(greater, king, line), with(puzzle, king, line).rules());
    }

    @Test
    void rulesInReports() {
        var clash = with(build(List.of(Cage.of(3, 0, 1))), Rule.of(RuleKind.ODD, 15), Rule.of(RuleKind.V, 0, 1));
        var conflict = clash.conflict().orElseThrow();
        assertEquals(List.of(List.of(0), List.of(1)), List.of(conflict.cages(), conflict.rules()));
        var named = conflict.messages().get(0).arguments().get(0);
        assertEquals(List.of(ArgumentKind.RULES, List.of(1)), List.of(named.kind(), named.values()));
        var even = clash.check(grid("0000000000000002")).violations().get(0);
        assertEquals(List.of(ViolationKind.RULE_BROKEN, List.of(0)), List.of(even.kind(), even.rules()));

        var housed = with(new Puzzle(2, 2), Rule.of(RuleKind.WINDOKU),
                Rule.of(RuleKind.HOUSE, 0, 3, 12, 15), Rule.of(RuleKind.DISJOINT_GROUPS));
        var repeats = housed.check(grid("1200000000020001")).violations();
        assertEquals(List.of(new House(HouseKind.EXTRA, 1), new House(HouseKind.DISJOINT_GROUP, 1)),
                repeats.stream().map(repeat -> repeat.houses().get(0)).toList());

        var path = with(loose(), LITTLE_KILLER).hint(HintMode.PATH, grid("")).orElseThrow();
        assertTrue(path.stream().anyMatch(step -> step.rules().equals(List.of(0))));
        var reduction = with(small(), Rule.of(RuleKind.ODD, 0)).reduce(Difficulty.EXTREME, 1).orElseThrow();
        assertEquals(List.of(0), reduction.redundant().rules());
    }

    private static Puzzle with(Puzzle puzzle, Rule... rules) {
        List.of(rules).forEach(puzzle::addRule);
        return puzzle;
    }
}
