package killer_test

// What the tests share. They are the cases of bindings/cases.md.

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"libkiller.invalid/killer"
)

const smallText = `size: 4
5: r1c1 r1c2
9: r1c3 r1c4 r2c4
7: r2c1 r3c1
6: r2c2 r2c3 r3c3
6: r3c2 r4c1 r4c2
7: r3c4 r4c3 r4c4
`

const title = "Größe <4> 🧩"

var (
	smallCages = []killer.Cage{
		cage(5, 0, 1), cage(9, 2, 3, 7), cage(7, 4, 8),
		cage(6, 5, 6, 10), cage(6, 9, 12, 13), cage(7, 11, 14, 15),
	}
	solution       = grid("1423321441322341")
	looseSolutions = []killer.Grid{solution, grid("1432321441232341"), grid("1432321443212143")}
	background     = context.Background()
)

func cage(sum int, cells ...int) killer.Cage { return killer.Cage{Sum: sum, Cells: cells} }

// grid reads a digit per cell, and leaves the rest of a 4x4 empty.
func grid(digits string) killer.Grid {
	grid := make(killer.Grid, 16)
	for cell, digit := range digits {
		grid[cell] = uint8(digit - '0')
	}
	return grid
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func failure[T any](_ T, err error) error { return err }

func build(cages ...killer.Cage) *killer.Puzzle {
	p := must(killer.NewSized(2, 2))
	for _, cage := range cages {
		check(p.AddCage(cage.Sum, cage.Cells...))
	}
	return p
}

func small() *killer.Puzzle  { return build(smallCages...) }
func loose() *killer.Puzzle  { return build(smallCages[:3]...) }
func broken() *killer.Puzzle { return build(cage(3, 0, 1), cage(7, 14, 15), cage(4, 2, 3)) }

func count(p *killer.Puzzle) uint64 { return must(p.Count(background, killer.All)) }

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got the error %v, want %v", err, want)
	}
}

func sorted(grids []killer.Grid) []killer.Grid {
	slices.SortFunc(grids, slices.Compare)
	return grids
}

// details gives the error as this package's.
func details[T any](_ T, err error) *killer.Error {
	var found *killer.Error
	if !errors.As(err, &found) {
		panic(err)
	}
	return found
}
