package killer_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"libkiller.invalid/killer"
)

func twoCovers() *killer.ExactCover {
	problem := must(killer.NewExactCover(3, 1))
	for _, items := range [][]int{{0, 3}, {1, 2}, {0, 1}, {2}, {1, 2, 3}} {
		check(problem.AddOption(items...))
	}
	return problem
}

func TestExactCover(t *testing.T) {
	problem, covers := twoCovers(), [][]int{{0, 1}, {2, 3}}
	found := must(problem.Solve(background)).Value
	equal(t, slices.Equal(found, covers[0]) || slices.Equal(found, covers[1]), true)
	equal(t, must(problem.Count(background, killer.All)), 2)
	next := func() []int { return must(problem.NextSolution(background)) }
	for range 2 {
		stepped := [][]int{next(), next()}
		slices.SortFunc(stepped, slices.Compare)
		equal(t, stepped, covers)
		equal(t, next(), nil)
		check(problem.Rewind())
	}
	equal(t, must(must(killer.NewExactCover(1, 0)).Solve(background)).Status, killer.NoSolution)
	equal(t, must(must(killer.NewExactCover(0, 0)).NextSolution(background)), []int{})
	is(t, problem.AddOption(4), killer.ErrBadArgument)
	is(t, failure(killer.NewExactCover(-1, 0)), killer.ErrBadArgument)

	check(errors.Join(problem.Close(), problem.Close()))
	is(t, failure(problem.Solve(background)), killer.ErrClosed)
	is(t, new(killer.ExactCover).AddOption(0), killer.ErrClosed)
}

func TestExactCoverLimits(t *testing.T) {
	problem := twoCovers()
	must(problem.Count(background, killer.All))
	equal(t, must(problem.LastCost()).Guesses > 0, true)
	equal(t, details(problem.Solve(cancelled())).Stop, killer.StopCancelled)
	check(problem.SetGuessBudget(0))
	equal(t, details(problem.Count(background, killer.All)).Stop, killer.StopGuessBudget)
	check(errors.Join(problem.SetGuessBudget(killer.NoLimit), problem.SetTimeLimit(0)))
	equal(t, details(problem.Solve(background)).Stop, killer.StopTimeLimit)

	endless := must(killer.NewExactCover(60, 0))
	for option := range 120 {
		check(endless.AddOption(option / 2))
	}
	soon := until(t, time.Now().Add(10*time.Millisecond))
	equal(t, details(endless.Count(soon, killer.All)).Stop, killer.StopTimeLimit)
}
