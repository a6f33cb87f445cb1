package killer_test

// These are the cases of bindings/cases.md.

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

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

func TestText(t *testing.T) {
	p := must(killer.Parse(smallText))
	equal(t, must(p.Cages()), smallCages)
	for format := killer.FormatJSON; format <= killer.FormatSudokuPad; format++ {
		if format == killer.Format3x3k {
			is(t, failure(p.Write(format)), killer.ErrUnsupported)
			continue
		}
		again := must(killer.Parse(must(p.Write(format))))
		equal(t, must(again.SolveUnique(background)).Value, solution)
	}
	// The middle two straddle the size of the first buffer.
	for _, text := range []string{title, strings.Repeat("x", 1023), strings.Repeat("x", 1024), ""} {
		check(p.SetInfo(killer.InfoTitle, text))
		equal(t, must(p.Info(killer.InfoTitle)), text)
	}
	check(p.SetInfo(killer.InfoSolution, "1423321441322341"))
	check(p.SetInfo(killer.InfoMeta, `{ "a": 1 }`))
	equal(t, must(p.Info(killer.InfoSolution))+must(p.Info(killer.InfoMeta)), `1423321441322341{"a":1}`)
	check(p.SetInfo(killer.InfoSolution, ""))
	equal(t, strings.Contains(must(p.Write(killer.FormatJSON)), "solution"), false)
}

func TestPicture(t *testing.T) {
	p := small()
	check(p.SetInfo(killer.InfoTitle, title))
	svg := must(p.Render(killer.PictureSVG, nil))
	equal(t, strings.Contains(svg, "<svg") && strings.Contains(svg, "Größe &lt;4&gt; 🧩"), true)
	equal(t, must(p.Render(killer.PictureSVG, solution)) == svg, false)
	colors := must(p.CageColors())
	equal(t, len(colors) == 6 && colors[0] != colors[1], true)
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

func TestCheck(t *testing.T) {
	p := small()
	equal(t, must(p.Check(solution)), killer.Check{Finished: true})
	repeat := must(p.Check(grid("1000000000001"))).Violations[0]
	equal(t, repeat.Kind, killer.ViolationRepeatInHouse)
	equal(t, repeat.Cells, []int{0, 12})
	equal(t, repeat.Houses, []killer.House{{Kind: killer.HouseColumn, Index: 0}})
	equal(t, must(p.Check(grid("2"))), killer.Check{})
	equal(t, must(p.WrongEntries(background, grid("2"))).Value, []int{0})
}

func TestCombinations(t *testing.T) {
	p, both := small(), []killer.DigitSet{killer.SetOf(1, 4), killer.SetOf(2, 3)}
	equal(t, must(p.SumCombinations(2, 5)), both)
	equal(t, must(p.CageCombinations(0, grid("002"), nil)), both[:1])
	marks := make([]killer.DigitSet, 16)
	marks[0] = killer.SetOf(2)
	equal(t, must(p.CageCombinations(0, grid(""), marks)), both[1:])
}

func TestHint(t *testing.T) {
	p, filled := small(), grid("")
	for _, step := range must(p.Hint(background, killer.HintPath, filled, nil)).Value {
		for _, placed := range step.Placements {
			filled[placed.Cell] = uint8(placed.Digit)
		}
		for _, removed := range step.Eliminations {
			equal(t, int(solution[removed.Cell]) == removed.Digit, false)
		}
	}
	equal(t, filled, solution)
	filled[15] = 0
	last := must(p.Hint(background, killer.HintPlacement, filled, nil)).Value
	equal(t, last[len(last)-1].Placements, []killer.CellDigit{{Cell: 15, Digit: 1}})
	mistake := must(p.Hint(background, killer.HintStep, grid("2"), nil)).Value[0]
	equal(t, mistake.Technique, killer.TechniqueWrongEntry)
	equal(t, must(loose().Hint(background, killer.HintStep, grid(""), nil)).Status,
		killer.MultipleSolutions)
}

func TestGrade(t *testing.T) {
	grade := must(small().Grade(background)).Value
	equal(t, grade.Score < 100 && len(grade.Steps) > 0, true)
	equal(t, grade.Steps[killer.TechniqueTrial], 0)
	equal(t, killer.DifficultyEasy.String(), "easy")
	equal(t, must(loose().Grade(background)).Status, killer.MultipleSolutions)
}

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

func TestLimits(t *testing.T) {
	p := killer.New()
	check(p.SetGuessBudget(10))
	is(t, failure(p.Count(background, killer.All)), killer.ErrStopped)
	equal(t, must(p.LastCost()).Guesses, 10)
	check(errors.Join(p.SetGuessBudget(killer.NoLimit), p.SetTimeLimit(time.Millisecond)))
	is(t, failure(p.Count(background, killer.All)), killer.ErrStopped)
	equal(t, must(p.LastCost()).Time >= time.Millisecond, true)
	check(p.SetTimeLimit(killer.NoLimit))
	equal(t, must(p.Solve(background)).Status, killer.OK)
	shared := build()
	check(shared.SetThreads(2))
	equal(t, count(shared), 288)
}

func TestCancel(t *testing.T) {
	p := killer.New()
	isCanceled := func(err error) {
		is(t, err, killer.ErrStopped)
		is(t, err, context.Canceled)
	}
	// A cancel that comes before the first guess shows too little, so it is tried again later.
	for delay := time.Millisecond; must(p.LastCost()).Guesses == 0; delay *= 2 {
		ctx, cancel := context.WithCancel(background)
		time.AfterFunc(delay, cancel)
		isCanceled(failure(p.Count(ctx, killer.All)))
	}
	ctx, cancel := context.WithCancel(background)
	cancel()
	isCanceled(failure(p.Solve(ctx)))
	equal(t, must(p.Solve(background)).Status, killer.OK)
	// Deadlines this short land before, during and after the start of a call.
	for delay := range 300 * time.Nanosecond {
		ctx, cancel := context.WithTimeout(background, delay*1000)
		is(t, failure(p.Count(ctx, killer.All)), context.DeadlineExceeded)
		cancel()
	}
}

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
