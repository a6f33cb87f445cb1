package killer_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"libkiller.invalid/killer"
)

func TestLimits(t *testing.T) {
	p := killer.New()
	check(p.SetGuessBudget(10))
	is(t, failure(p.Count(background, killer.All)), killer.ErrStopped)
	equal(t, must(p.LastCost()).Guesses, 10)
	check(errors.Join(p.SetGuessBudget(killer.NoLimit), p.SetTimeLimit(time.Millisecond)))
	is(t, failure(p.Count(background, killer.All)), killer.ErrStopped)
	equal(t, must(p.LastCost()).Time > 0, true)
	check(p.SetTimeLimit(killer.NoLimit))
	equal(t, must(p.Solve(background)).Status, killer.OK)
	shared := build()
	check(shared.SetThreads(2))
	equal(t, count(shared), 288)
}

func TestOverrun(t *testing.T) {
	easy, empty, problem := small(), killer.New(), twoCovers()
	for _, limit := range []time.Duration{0, -2, -time.Microsecond, -time.Millisecond, math.MinInt64} {
		check(errors.Join(easy.SetTimeLimit(limit), problem.SetTimeLimit(limit)))
		equal(t, details(easy.Solve(background)).Stop, killer.StopTimeLimit)
		equal(t, details(problem.Solve(background)).Stop, killer.StopTimeLimit)
	}
	check(errors.Join(easy.SetTimeLimit(killer.NoLimit), problem.SetTimeLimit(killer.NoLimit)))
	for _, guesses := range []int64{0, -2, math.MinInt64} {
		check(errors.Join(easy.SetGuessBudget(guesses), empty.SetGuessBudget(guesses)))
		check(problem.SetGuessBudget(guesses))
		equal(t, must(easy.Solve(background)).Value, solution)
		equal(t, details(empty.Solve(background)).Stop, killer.StopGuessBudget)
		equal(t, details(problem.Count(background, killer.All)).Stop, killer.StopGuessBudget)
	}
}

func until(t *testing.T, deadline time.Time) context.Context {
	ctx, cancel := context.WithDeadline(background, deadline)
	t.Cleanup(cancel)
	return ctx
}

func cancelled() context.Context {
	ctx, cancel := context.WithCancel(background)
	cancel()
	return ctx
}

// The deadline is a context's, so lifting or keeping it is a matter of which context a call gets.
func TestDeadline(t *testing.T) {
	p, now := small(), time.Now()
	for _, past := range []time.Time{now.Add(-time.Second), now.AddDate(-100, 0, 0), {}} {
		equal(t, details(p.Solve(until(t, past))).Stop, killer.StopTimeLimit)
		equal(t, details(must(p.Clone()).Solve(until(t, past))).Stop, killer.StopTimeLimit)
	}
	far := until(t, now.AddDate(1000, 0, 0))
	equal(t, must(p.OnlySolution(far)), solution)
	equal(t, must(p.OnlySolution(background)), solution)

	empty := killer.New()
	soon := until(t, time.Now().Add(time.Millisecond))
	equal(t, details(empty.Count(soon, killer.All)).Stop, killer.StopTimeLimit)
	check(empty.SetTimeLimit(time.Millisecond))
	equal(t, details(empty.Count(far, killer.All)).Stop, killer.StopTimeLimit)
	equal(t, details(empty.Count(background, killer.All)).Stop, killer.StopTimeLimit)
}

func TestWhichLimit(t *testing.T) {
	p := killer.New()
	equal(t, details(p.Count(cancelled(), killer.All)).Stop, killer.StopCancelled)
	check(p.SetGuessBudget(0))
	equal(t, details(p.OnlySolution(background)).Stop, killer.StopGuessBudget)
	check(errors.Join(p.SetGuessBudget(killer.NoLimit), p.SetTimeLimit(0)))
	equal(t, details(p.Count(background, killer.All)).Stop, killer.StopTimeLimit)
	equal(t, details(p.Check(nil)).Stop, 0)
}

func TestCancel(t *testing.T) {
	p := killer.New()
	isCanceled := func(err error) {
		is(t, err, killer.ErrStopped)
		is(t, err, context.Canceled)
		equal(t, details(0, err).Stop, killer.StopCancelled)
	}
	// A cancel that comes before the first guess shows too little, so it is tried again later.
	for delay := time.Millisecond; must(p.LastCost()).Guesses == 0; delay *= 2 {
		ctx, cancel := context.WithCancel(background)
		time.AfterFunc(delay, cancel)
		isCanceled(failure(p.Count(ctx, killer.All)))
	}
	isCanceled(failure(p.Solve(cancelled())))
	equal(t, must(p.Solve(background)).Status, killer.OK)
	// Deadlines this short land before, during and after the start of a call.
	for delay := range 300 * time.Nanosecond {
		ctx, cancel := context.WithTimeout(background, delay*1000)
		is(t, failure(p.Count(ctx, killer.All)), context.DeadlineExceeded)
		cancel()
	}
}

func TestBusy(t *testing.T) {
	p := killer.New()
	clone := must(p.Clone())
	ctx, cancel := context.WithCancel(background)
	counted := make(chan error)
	go func() { counted <- failure(clone.Count(ctx, killer.All)) }()
	for range 1000 {
		equal(t, must(p.Cages()), nil)
	}
	cancel()
	is(t, <-counted, context.Canceled)
}
