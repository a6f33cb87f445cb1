package killer_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"libkiller.invalid/killer"
)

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

func TestDigitSets(t *testing.T) {
	set := killer.SetOf(1, 4)
	equal(t, set.With(2).Digits(), []int{1, 2, 4})
	equal(t, set.Without(4).Digits(), []int{1})
	equal(t, set.Toggle(1).Digits(), []int{4})
	equal(t, set.Toggle(2), set.With(2))
	equal(t, set.With(4).Without(3).Toggle(0).Toggle(33), set)
}

func TestPencilMarks(t *testing.T) {
	marks := must(small().PencilMarks(grid("1")))
	equal(t, marks[0], 0)
	equal(t, marks[1], killer.SetOf(2, 3, 4))
	equal(t, marks[15], killer.SetOf(1, 2, 3, 4))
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

func last[T any](slice []T) T { return slice[len(slice)-1] }

func TestMessages(t *testing.T) {
	p := small()
	lastStep := func() killer.Step {
		return last(must(p.HintForCell(background, 15, killer.HintPlacement, grid(""), nil)).Value)
	}
	step := lastStep()
	equal(t, step.Placements, []killer.CellDigit{{Cell: 15, Digit: 1}})
	equal(t, slices.Contains(step.Roles, killer.CellRole{Cell: 15, Role: killer.RoleTarget}), true)
	nudge, answer := step.Messages[0], last(step.Messages)
	equal(t, nudge.Depth == killer.DepthNudge && nudge.Key != "", true)
	equal(t, answer.Depth == killer.DepthAnswer && answer.Key != "", true)
	argument := answer.Arguments[0]
	equal(t, argument.Name != "" && strings.Contains(answer.Sentence, argument.Words), true)
	equal(t, argument.Kind, killer.ArgumentCells)
	equal(t, argument.Values, []int{15})
	equal(t, len(must(p.Check(grid("1000000000001"))).Violations[0].Messages) > 0, true)
	equal(t, len(must(broken().Conflict(background)).Messages) > 0, true)

	check(p.SetLanguage("zh-Hans"))
	translated := last(lastStep().Messages)
	equal(t, translated.Key == answer.Key && translated.Sentence != answer.Sentence, true)
	is(t, p.SetLanguage("xx"), killer.ErrBadArgument)
}

func TestPartialMarks(t *testing.T) {
	marks := make([]killer.DigitSet, 16)
	marks[0] = killer.SetOf(2)
	isMistake := func(mode killer.HintMode) bool {
		steps := must(small().Hint(background, mode, grid(""), marks)).Value
		return steps[0].Technique == killer.TechniqueWrongMarks
	}
	equal(t, isMistake(killer.HintStep), true)
	equal(t, isMistake(killer.HintStep.WithPartialMarks()), false)
}

func TestApply(t *testing.T) {
	p, start := small(), killer.Position{Entries: grid("2")}
	equal(t, must(p.Hint(background, killer.HintStep, start.Entries, nil)).Value[0].Erasures, []int{0})
	position := start
	for range 80 {
		for _, step := range must(p.Hint(background, killer.HintStep, position.Entries, position.Marks)).Value {
			position = must(p.ApplyStep(step, position))
		}
	}
	equal(t, position, killer.Position{Entries: solution, Marks: make([]killer.DigitSet, 16)})
	equal(t, start.Entries, grid("2"))
}

func TestTutorial(t *testing.T) {
	p := small()
	first := must(p.Techniques())[0]
	equal(t, first.Technique, killer.TechniqueLastCell)
	equal(t, first.Title, "Last cell of a cage")
	equal(t, strings.Contains(first.Explanation, "one empty cell"), true)
	start, mode := must(p.Practice(background, first.Technique)).Value[0], killer.ByTechnique(first.Technique)
	equal(t, must(p.Hint(background, mode, start.Entries, start.Marks)).Value[0].Technique, first.Technique)
	equal(t, len(must(p.Hint(background, mode, grid(""), nil)).Value), 0)
	equal(t, len(must(p.Practice(background, killer.TechniqueTrial)).Value), 0)
}

func TestTranslation(t *testing.T) {
	p, file := small(), "msgctxt \"last_cell\"\nmsgid \"last cell of a cage\"\nmsgstr \"dernière case\"\n"
	check(p.SetTranslation(file))
	refusal := p.SetTranslation(file + "oops")
	is(t, refusal, killer.ErrBadText)
	equal(t, strings.Contains(refusal.Error(), "line 4: "), true)
	lessons := must(must(p.Clone()).Techniques())
	equal(t, []string{lessons[0].Title, lessons[1].Title}, []string{"Dernière case", "Naked single"})
}

func TestJSON(t *testing.T) {
	type game struct {
		Grid  killer.Grid
		Kinds []killer.Technique
		Grade killer.Grade
	}
	counts := map[killer.Technique]int{killer.TechniqueXYWing: 2}
	want := game{killer.Grid{1, 0}, []killer.Technique{killer.TechniqueXYWing, 99},
		killer.Grade{Difficulty: killer.DifficultyEasy, Steps: counts}}
	const text = `{"Grid":[1,0],"Kinds":["xy_wing","99"],"Grade":{"Difficulty":"easy","Score":0,"Steps":{"xy_wing":2}}}`
	const numbered = `{"Grid":"AQA=","Kinds":[25,99],"Grade":{"Difficulty":1,"Steps":{"25":2}}}`
	equal(t, string(must(json.Marshal(want))), text)
	for _, saved := range []string{text, numbered} {
		var got game
		check(json.Unmarshal([]byte(saved), &got))
		equal(t, got, want)
	}
	equal(t, json.Unmarshal([]byte(`"z_wing"`), new(killer.Technique)) != nil, true)

	hint := must(small().Hint(background, killer.HintPath, grid(""), nil))
	var copied killer.Result[[]killer.Step]
	check(json.Unmarshal(must(json.Marshal(hint)), &copied))
	equal(t, copied, hint)
}

func TestGrade(t *testing.T) {
	grade := must(small().Grade(background)).Value
	equal(t, grade.Score < 100 && len(grade.Steps) > 0, true)
	equal(t, grade.Steps[killer.TechniqueTrial], 0)
	equal(t, killer.DifficultyEasy.String(), "easy")
	equal(t, must(loose().Grade(background)).Status, killer.MultipleSolutions)
}
