package killer_test

import (
	"errors"
	"runtime"
	"sync"
	"testing"

	"libkiller.invalid/killer"
)

func TestClose(t *testing.T) {
	p := small()
	check(errors.Join(p.Close(), p.Close()))
	is(t, failure(p.Solve(background)), killer.ErrClosed)
	is(t, failure(p.Clone()), killer.ErrClosed)
	is(t, failure(p.Conflict(background)), killer.ErrClosed)
	is(t, new(killer.Puzzle).SetCell(0, 1), killer.ErrClosed)
	var errs []error
	for _, err := range p.Solutions(background) {
		errs = append(errs, err)
	}
	equal(t, errs, []error{killer.ErrClosed})
}

func TestThreads(t *testing.T) {
	for range 20 {
		p := small()
		var group, started sync.WaitGroup
		for range 4 {
			group.Add(1)
			started.Add(1)
			go func() {
				defer group.Done()
				found, err := p.Solve(background)
				started.Done()
				is(t, err, nil)
				for ; err == nil; found, err = p.Solve(background) {
					equal(t, found.Value, solution)
				}
				is(t, err, killer.ErrClosed)
			}()
		}
		started.Wait()
		check(p.Close())
		group.Wait()
	}
}

func TestManyHandles(t *testing.T) {
	for i := range 20_000 {
		p := small()
		if i%500 == 0 {
			go runtime.GC()
		}
		equal(t, must(p.Solve(background)).Value, solution)
		if i%2 == 0 {
			check(p.Close())
		}
	}
}
