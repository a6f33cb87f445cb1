package killer_test

import (
	"math"
	"strings"
	"testing"

	"libkiller.invalid/killer"
)

func TestText(t *testing.T) {
	p := must(killer.Parse(smallText))
	equal(t, must(p.Cages()), smallCages)
	equal(t, must(p.Info(killer.InfoFingerprint)), "adde-a046-7ada-59b3")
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

func TestRead(t *testing.T) {
	p := small()
	check(p.SetInfo(killer.InfoTitle, title))
	reading := must(killer.Read(must(p.Write(killer.FormatJSON)), "json"))
	equal(t, must(reading.Puzzle.Cages()), smallCages)
	equal(t, reading.Notes[0].Kind, killer.NoteTitle)
	equal(t, strings.Contains(reading.Notes[0].Text, title), true)

	offGrid := details(killer.Read("size: 4\n5: r1c1 r9c9", "")).Place
	equal(t, offGrid.Line == 2 && offGrid.Column > 0, true)
	overlap := details(killer.Parse(smallText + "3: r1c1")).Place
	equal(t, []int{overlap.Line, overlap.Cage}, []int{8, 6})
	is(t, failure(killer.Read(smallText, "json")), killer.ErrBadText)
	is(t, failure(killer.Read(smallText, "nonsense")), killer.ErrBadArgument)
}

// readAll gives the count of solutions, or else the error, for each puzzle in a text.
func readAll(text, format string) (outcomes []any) {
	for reading, err := range killer.ReadAll(text, format) {
		if err != nil {
			outcomes = append(outcomes, err)
		} else {
			outcomes = append(outcomes, count(reading.Puzzle))
		}
	}
	return outcomes
}

func TestReadMany(t *testing.T) {
	json := must(small().Write(killer.FormatJSON))
	text := json + "\n" + json[:30] + "\n" + must(loose().Write(killer.FormatJSON))
	outcomes := readAll(text, "")
	bad := outcomes[1].(*killer.Error)
	equal(t, outcomes, []any{uint64(1), bad, uint64(3)})
	equal(t, []int{bad.Place.Line, bad.Place.Cage}, []int{2, -1})
	for reading := range killer.ReadAll(text, "json") {
		equal(t, count(reading.Puzzle), 1)
		break
	}
	equal(t, readAll("", ""), nil)
	unknown := readAll(text, "nonsense")
	equal(t, len(unknown), 1)
	is(t, unknown[0].(error), killer.ErrBadArgument)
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

func TestPrint(t *testing.T) {
	p := small()
	drawn := must(p.Render(killer.PictureSVG, solution))
	equal(t, must(p.RenderSVG(0, "", solution)), drawn)
	equal(t, must(p.RenderSVG(killer.LookBlack|killer.LookTinted, "", solution)) == drawn, false)
	equal(t, strings.Contains(must(p.RenderSVG(0, "a < b", nil)), "a &lt; b"), true)
	equal(t, must(p.CageOutline(0, 0)), [][]killer.Point{{{}, {X: 2}, {X: 2, Y: 1}, {Y: 1}}})
	equal(t, len(must(build(cage(5, 0, 15)).CageOutline(0, 0.1))), 2)
	is(t, failure(p.CageOutline(0, math.NaN())), killer.ErrBadArgument)
}
