package killer_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"libkiller.invalid/killer"
)

func TestSolve(t *testing.T) {
	unique := killer.Result[killer.Grid]{Status: killer.OK, Value: solution}
	equal(t, must(small().Solve(background)), unique)
	equal(t, must(small().SolveUnique(background)), unique)
	equal(t, must(small().SolveTwice(background)), []killer.Grid{solution})

	several := must(loose().SolveUnique(background))
	equal(t, several.Status, killer.MultipleSolutions)
	two := must(loose().SolveTwice(background))
	equal(t, len(two) == 2 && !slices.Equal(two[0], two[1]), true)
	for _, found := range append(two, several.Value) {
		_, known := slices.BinarySearchFunc(looseSolutions, found, slices.Compare)
		equal(t, known, true)
	}

	none := must(broken().Solve(background))
	equal(t, none.Status, killer.NoSolution)
	equal(t, none.Value == nil && none.Message != "", true)
	equal(t, must(broken().SolveTwice(background)), nil)
}

func TestOnlySolution(t *testing.T) {
	equal(t, must(small().OnlySolution(background)), solution)
	for want, p := range map[killer.Status]*killer.Puzzle{
		killer.MultipleSolutions: loose(), killer.NoSolution: broken(),
	} {
		found, err := p.OnlySolution(background)
		equal(t, found, nil)
		is(t, err, want)
		equal(t, details(found, err).Message != "", true)
	}
}

var rows = []int{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}

func TestCount(t *testing.T) {
	given, diagonal, striped := build(), build(), build()
	check(given.SetCell(0, 1))
	check(diagonal.SetDiagonals(killer.DiagonalMain | killer.DiagonalAnti))
	check(striped.SetRegions(rows))
	for p, want := range map[*killer.Puzzle]uint64{
		small(): 1, loose(): 3, broken(): 0, build(): 288, given: 72, diagonal: 48, striped: 576,
		must(killer.NewSized(1, 4)): 576,
	} {
		equal(t, count(p), want)
	}
	equal(t, must(loose().Count(background, 2)), 2)
	equal(t, must(loose().Estimate(background, 100, 1)), killer.Estimate{Count: 3})
}

func TestStep(t *testing.T) {
	p := loose()
	for range 2 {
		var stepped []killer.Grid
		for range 3 {
			stepped = append(stepped, must(p.NextSolution(background)))
		}
		equal(t, sorted(stepped), looseSolutions)
		equal(t, must(p.NextSolution(background)), nil)
		check(p.Rewind())
	}
	var ranged []killer.Grid
	for found, err := range p.Solutions(background) {
		ranged = append(ranged, must(found, err))
		check(p.SetCell(0, 2))
	}
	equal(t, sorted(ranged), looseSolutions)
	for range killer.New().Solutions(background) {
		break
	}
}

func TestReadBack(t *testing.T) {
	p := small()
	equal(t, must(p.Side()), 4)
	equal(t, must(p.Cages()), smallCages)
	clone := must(p.Clone())
	for range 3 {
		check(clone.RemoveCage(3))
	}
	equal(t, count(clone), 3)
	equal(t, count(p), 1)

	extra := killer.Cage{Sum: killer.NoSum, Cells: []int{0, 15}, Options: killer.CageOverlaps}
	check(errors.Join(p.SetCell(1, 4), p.SetRegions(rows), p.SetDiagonals(killer.DiagonalAnti)))
	check(p.AddCageWith(extra))
	equal(t, must(p.Givens()), grid("04"))
	equal(t, must(p.Regions()), rows)
	equal(t, must(p.Diagonals()), killer.DiagonalAnti)
	equal(t, must(p.Cages())[6], extra)
}

func TestCandidates(t *testing.T) {
	sets := must(loose().Candidates(background)).Value
	equal(t, sets[0], killer.SetOf(1))
	equal(t, sets[2].Digits(), []int{2, 3})
	equal(t, sets[11].Digits(), []int{1, 2, 3})
	equal(t, sets[2].Has(2) && !sets[2].Has(1) && !sets[2].Has(0) && !sets[2].Has(34), true)
	equal(t, must(broken().Candidates(background)).Status, killer.NoSolution)
}

func TestConflict(t *testing.T) {
	conflict := must(broken().Conflict(background))
	equal(t, conflict.Kind, killer.ConflictMinimal)
	equal(t, conflict.Cages, []int{0, 2})
	equal(t, conflict.Givens == nil && conflict.Text != "", true)
	equal(t, must(small().Conflict(background)), nil)
}

func TestErrors(t *testing.T) {
	p := small()
	err := p.AddCage(4, 0, 1)
	is(t, err, killer.ErrBadCage)
	equal(t, strings.Contains(err.Error(), "r1c1"), true)
	equal(t, must(p.Solve(background)).Value, solution)
	is(t, failure(killer.Parse("not a puzzle")), killer.ErrBadText)
	is(t, failure(killer.Parse("")), killer.ErrBadText)
	is(t, failure(killer.NewSized(5, 5)), killer.ErrBadArgument)
	is(t, failure(p.Check(killer.Grid{1, 2, 3})), killer.ErrBadArgument)
	is(t, p.SetThreads(0), killer.ErrBadArgument)
	is(t, p.SetCell(math.MinInt, 1), killer.ErrBadArgument) // Its low 32 bits are cell 0.
}
