package killer_test

import (
	"slices"
	"strings"
	"testing"

	"libkiller.invalid/killer"
)

var littleKiller = killer.Rule{Kind: killer.RuleLittleKiller, Cells: []int{8, 13}, Value: 5}

func rule(kind killer.RuleKind, cells ...int) killer.Rule {
	return killer.Rule{Kind: kind, Cells: cells}
}

func with(p *killer.Puzzle, rules ...killer.Rule) *killer.Puzzle {
	for _, rule := range rules {
		check(p.AddRule(rule))
	}
	return p
}

func TestRules(t *testing.T) {
	greater := rule(killer.RuleGreaterThan, 2, 3)
	p := with(loose(), greater)
	equal(t, count(p), 2)
	equal(t, must(with(p, littleKiller).OnlySolution(background)), looseSolutions[2])
	refusal := details(0, p.AddRule(rule(killer.RuleHouse, 0, 1)))
	is(t, refusal, killer.ErrBadArgument)
	equal(t, strings.Contains(refusal.Message, "rule 3"), true)
	equal(t, must(must(p.Clone()).Rules()), []killer.Rule{greater, littleKiller})
	check(p.RemoveRule(1))
	equal(t, count(p), 2)

	king, line := rule(killer.RuleAntiKing), rule(killer.RuleWhisper, slices.Repeat([]int{0, 1}, 10)...)
	equal(t, must(with(p, king, line).Rules()), []killer.Rule{greater, king, line})
}

func TestRulesInReports(t *testing.T) {
	clash := with(build(cage(3, 0, 1)), rule(killer.RuleOdd, 15), rule(killer.RuleV, 0, 1))
	conflict := must(clash.Conflict(background))
	equal(t, [][]int{conflict.Cages, conflict.Rules}, [][]int{{0}, {1}})
	named := conflict.Messages[0].Arguments[0]
	equal(t, named.Kind, killer.ArgumentRules)
	equal(t, named.Values, []int{1})
	even := must(clash.Check(grid("0000000000000002"))).Violations[0]
	equal(t, even.Kind, killer.ViolationRuleBroken)
	equal(t, even.Rules, []int{0})

	housed := with(build(),
		rule(killer.RuleWindoku), rule(killer.RuleHouse, 0, 3, 12, 15), rule(killer.RuleDisjointGroups))
	repeats := must(housed.Check(grid("1200000000020001"))).Violations
	equal(t, repeats[0].Houses, []killer.House{{Kind: killer.HouseExtra, Index: 1}})
	equal(t, repeats[1].Houses, []killer.House{{Kind: killer.HouseDisjointGroup, Index: 1}})

	path := must(with(loose(), littleKiller).Hint(background, killer.HintPath, grid(""), nil)).Value
	usesRule := func(step killer.Step) bool { return slices.Equal(step.Rules, []int{0}) }
	equal(t, slices.ContainsFunc(path, usesRule), true)
	spare := with(small(), rule(killer.RuleOdd, 0))
	equal(t, must(spare.Reduce(background, killer.DifficultyExtreme, 1)).Value.Redundant.Rules, []int{0})
}
