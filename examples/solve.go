// Solves and grades the puzzle in a file, and prints its first hint. docs/go.md says how to build it.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"libkiller.invalid/killer"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: solve FILE")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()

	puzzle := must(killer.Parse(string(must(os.ReadFile(os.Args[1])))))
	defer puzzle.Close()
	fmt.Println(must(puzzle.OnlySolution(ctx)))
	fmt.Println("Difficulty:", must(puzzle.Grade(ctx)).Value.Difficulty)
	for _, step := range must(puzzle.Hint(ctx, killer.HintPlacement, must(puzzle.Givens()), nil)).Value {
		fmt.Println("Hint:", step.Text)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
