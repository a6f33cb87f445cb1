// Generates a game and plays it to the end by hints. docs/go.md says how to build it.
package main

import (
	"context"
	"fmt"
	"log"
	"slices"

	"libkiller.invalid/killer"
)

func main() {
	log.SetFlags(0)
	ctx := context.Background()
	puzzle := killer.New()
	defer puzzle.Close()
	const seed = 7
	must(puzzle.Generate(ctx, killer.Settings{Difficulty: killer.DifficultyEasy}, seed, 0))

	entries := must(puzzle.Givens())
	// Each hint places a digit, so there are never more hints than cells.
	for range len(entries) {
		for _, step := range must(puzzle.Hint(ctx, killer.HintPlacement, entries, nil)).Value {
			fmt.Println(step.Text)
			for _, placed := range step.Placements {
				entries[placed.Cell] = uint8(placed.Digit)
			}
		}
	}

	if !must(puzzle.Check(entries)).Finished || !slices.Equal(entries, must(puzzle.OnlySolution(ctx))) {
		log.Fatal("the hints did not lead to the solution")
	}
	fmt.Print(must(puzzle.Render(killer.PictureText, entries)))
	fmt.Println("Solved.")
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
