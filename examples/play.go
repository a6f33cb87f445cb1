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

	game := killer.Position{Entries: must(puzzle.Givens())}
	for !must(puzzle.Check(game.Entries)).Finished {
		for _, step := range must(puzzle.Hint(ctx, killer.HintStep, game.Entries, game.Marks)).Value {
			fmt.Println(step.Text)
			game = must(puzzle.ApplyStep(step, game))
		}
	}

	if !slices.Equal(game.Entries, must(puzzle.OnlySolution(ctx))) {
		log.Fatal("the hints did not lead to the solution")
	}
	fmt.Print(must(puzzle.Render(killer.PictureText, game.Entries)))
	fmt.Println("Solved.")
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
