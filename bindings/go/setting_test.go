package killer_test

import (
	"slices"
	"testing"

	"libkiller.invalid/killer"
)

func TestGenerate(t *testing.T) {
	p, easy := must(killer.NewSized(2, 3)), killer.Settings{Difficulty: killer.DifficultyEasy}
	generate := func(index uint64) string {
		made := must(p.Generate(background, easy, 7, index))
		equal(t, must(p.SolveUnique(background)), made)
		equal(t, must(p.Grade(background)).Value.Difficulty, killer.DifficultyEasy)
		return must(p.Write(killer.FormatText))
	}
	text := generate(0)
	equal(t, generate(0), text)
	equal(t, generate(1) == text, false)
	before := must(p.SolveUnique(background))
	equal(t, must(p.Harden(background, killer.Settings{}, 7, 100)), before)
	equal(t, must(p.SolveUnique(background)), before)
	impossible := killer.Settings{MinCageSize: 5, MaxCageSize: 3}
	is(t, failure(p.Generate(background, impossible, 7, 0)), killer.ErrBadArgument)
}

func generated(boxRows int, settings killer.Settings) *killer.Puzzle {
	p := must(killer.NewSized(boxRows, 3))
	must(p.Generate(background, settings, 7, 0))
	return p
}

func TestWishes(t *testing.T) {
	equal(t, slices.Max(must(generated(3, killer.Settings{Beginner: true}).Givens())) > 0, true)
	boxes := must(must(killer.NewSized(2, 3)).Regions())
	equal(t, slices.Equal(must(generated(2, killer.Settings{Jigsaw: true}).Regions()), boxes), false)
	equal(t, len(must(generated(2, killer.Settings{GreaterThan: true}).Rules())) > 0, true)

	grade := must(generated(3, killer.Settings{
		MinScore: 40, MaxScore: 45,
		Require: killer.TechniquesOf(killer.TechniqueInnieOutie),
		Forbid:  killer.TechniquesOf(killer.TechniqueVirtualCage),
	}).Grade(background)).Value
	equal(t, grade.Score >= 40 && grade.Score <= 45, true)
	equal(t, grade.Steps[killer.TechniqueInnieOutie] > 0, true)
	equal(t, grade.Steps[killer.TechniqueVirtualCage], 0)

	extreme := killer.Settings{Difficulty: killer.DifficultyExtreme, MaxTrials: killer.AtMost(1)}
	equal(t, must(generated(3, extreme).Grade(background)).Value.Steps[killer.TechniqueTrial], 1)
	for _, impossible := range []killer.Settings{
		{Difficulty: killer.DifficultyExtreme, MaxTrials: killer.AtMost(0)},
		{Require: killer.TechniquesOf(0)},
		{Forbid: killer.TechniquesOf(1000)},
	} {
		is(t, failure(killer.New().Generate(background, impossible, 7, 0)), killer.ErrBadArgument)
	}
}

func TestSymmetry(t *testing.T) {
	cages := func(symmetry killer.Symmetry) string {
		return must(generated(3, killer.Settings{Symmetry: symmetry}).Write(killer.FormatText))
	}
	equal(t, cages(0), cages(killer.SymmetryHalfTurn))
	equal(t, cages(0) == cages(killer.SymmetryNone), false)
}

func TestFill(t *testing.T) {
	p := build()
	for _, cage := range smallCages {
		check(p.AddCage(killer.NoSum, cage.Cells...))
	}
	filled := must(p.Fill(background, killer.Settings{Difficulty: killer.DifficultyEasy}, 1))
	equal(t, must(p.OnlySolution(background)), filled.Value)
	equal(t, must(p.Grade(background)).Value.Difficulty, killer.DifficultyEasy)
	sameCells := func(one, other killer.Cage) bool { return slices.Equal(one.Cells, other.Cells) }
	equal(t, slices.EqualFunc(must(p.Cages()), smallCages, sameCells), true)
}

func TestRepair(t *testing.T) {
	repair := must(loose().Repair(background, 1))
	equal(t, repair.Status, killer.MultipleSolutions)
	equal(t, repair.CellsInDoubt, []int{2, 3, 9, 10, 11, 13, 15})
	equal(t, len(repair.Suggestions) > 0, true)
	for _, suggestion := range repair.Suggestions {
		equal(t, suggestion.Text != "" && len(suggestion.Cells) > 0, true)
		equal(t, count(suggestion.Puzzle), 1)
	}
	equal(t, must(broken().Repair(background, 1)).Status, killer.NoSolution)
	needless := must(small().Repair(background, 1))
	equal(t, needless.Status == killer.OK && needless.Suggestions == nil, true)
}

func TestReduce(t *testing.T) {
	p := small()
	reduction := must(p.Reduce(background, killer.DifficultyExtreme, 1)).Value
	removed := len(reduction.Removed.Cages)
	equal(t, removed > 0 && len(reduction.Redundant.Cages) >= removed, true)
	equal(t, removed+len(must(p.Cages())), len(smallCages))
	equal(t, must(p.OnlySolution(background)), solution)
	p, hiding := small(), killer.Settings{Difficulty: killer.DifficultyExtreme, HideSums: true}
	equal(t, len(must(p.ReduceWith(background, hiding, 1)).Value.Removed.Cages) > 0, true)
	equal(t, len(must(p.Cages())), len(smallCages))
	equal(t, must(loose().Reduce(background, killer.DifficultyExtreme, 1)).Status,
		killer.MultipleSolutions)
}
