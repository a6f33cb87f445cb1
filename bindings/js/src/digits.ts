import { badArgument, listOf } from "./convert.js";

/** Digits in rising order. It is a plain array, so that pencil marks can be saved as JSON. */
export type DigitSet = readonly number[];

const DIGITS = Array.from({ length: 16 }, (_, index) => index + 1);

function maskOfDigit(digit: number): number {
  if (!DIGITS.includes(digit)) throw badArgument("a digit", "from 1 to 16", digit);
  return 1 << (digit - 1);
}

export function maskOf(set: DigitSet): number {
  return listOf(set, "a set of digits").reduce((mask, digit) => mask | maskOfDigit(digit), 0);
}

export function digitsOf(mask: number): DigitSet {
  return DIGITS.filter((digit) => (mask >> (digit - 1)) & 1);
}

/** Each gives a new set, and leaves the old one as it was. */
export const DigitSet = {
  with: (set: DigitSet, digit: number): DigitSet => digitsOf(maskOf(set) | maskOfDigit(digit)),
  without: (set: DigitSet, digit: number): DigitSet => digitsOf(maskOf(set) & ~maskOfDigit(digit)),
  toggle: (set: DigitSet, digit: number): DigitSet => digitsOf(maskOf(set) ^ maskOfDigit(digit)),
};
