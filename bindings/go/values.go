package killer

import "math/bits"

// A Grid has a digit per cell in reading order, with 0 for an empty cell.
type Grid []uint8

// A DigitSet is a set of digits, in which digit d is the bit 1<<(d-1).
type DigitSet uint32

// SetOf gives the set of these digits. It leaves out any that is not from 1 to 32.
func SetOf(digits ...int) DigitSet {
	var set DigitSet
	for _, digit := range digits {
		set |= 1 << uint(digit-1)
	}
	return set
}

// Has reports whether the digit is in the set.
func (s DigitSet) Has(digit int) bool { return s&SetOf(digit) != 0 }

// With gives the set with the digit added.
func (s DigitSet) With(digit int) DigitSet { return s | SetOf(digit) }

// Without gives the set with the digit removed.
func (s DigitSet) Without(digit int) DigitSet { return s &^ SetOf(digit) }

// Toggle gives the set with the digit removed if it is there, and otherwise added.
func (s DigitSet) Toggle(digit int) DigitSet { return s ^ SetOf(digit) }

// Digits lists the set in rising order.
func (s DigitSet) Digits() []int {
	var digits []int
	for ; s != 0; s &= s - 1 {
		digits = append(digits, bits.TrailingZeros32(uint32(s))+1)
	}
	return digits
}

// A Cage is a group of cells whose digits differ and make a sum.
type Cage struct {
	// Sum is the total, or NoSum.
	Sum int
	// Cells come back in reading order. The sum is printed in the first.
	Cells   []int
	Options CageOptions
}

// A Rule is one beyond cages, givens, boxes and diagonals. Its kind says what cells and value it
// takes.
type Rule struct {
	Kind  RuleKind
	Cells []int
	// Value is its number, or NoValue.
	Value int
}

// A House is a group of cells that holds every digit once.
type House struct {
	Kind HouseKind
	// Index is its number among those of its kind, from 0.
	Index int
}

// A CellDigit is a digit in a cell.
type CellDigit struct {
	Cell, Digit int
}
