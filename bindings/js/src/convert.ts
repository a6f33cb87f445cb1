// Between JavaScript's values and C's numbers. WebAssembly would silently round or wrap a wrong one.

import { KillerError } from "./results.js";

export function badArgument(what: string, wanted: string, value: unknown): KillerError {
  const suffix = typeof value === "bigint" ? "n" : "";
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value) + suffix;
  return new KillerError("bad_argument", `${what} must be ${wanted}, not ${shown}`);
}

export function int32(value: number, what: string): number {
  if (!Number.isInteger(value) || (value | 0) !== value) {
    throw badArgument(what, "a whole number of 32 bits", value);
  }
  return value;
}

export function uint64(value: number | bigint, what: string): bigint {
  const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (!isWhole || value < 0 || value >= 1n << 64n) {
    throw badArgument(what, "a whole number from 0, and a bigint if above 2^53", value);
  }
  return BigInt(value);
}

export function bit(value: boolean, what: string): number {
  if (typeof value !== "boolean") throw badArgument(what, "true or false", value);
  return Number(value);
}

/** A mistyped key would otherwise be ignored. */
export function checkKeys(options: object, keys: string[], what: string): void {
  if (typeof options !== "object" || !options || Symbol.iterator in options) {
    throw badArgument(what, "an object", options);
  }
  const stranger = Object.keys(options).find((key) => !keys.includes(key));
  if (stranger !== undefined) {
    throw badArgument(`a key of ${what}`, `one of ${keys.join(", ")}`, stranger);
  }
}

export function seedOf(seed: number | bigint = Math.floor(Math.random() * 2 ** 53)): bigint {
  return uint64(seed, "the seed");
}

type Codes<Name extends string> = Readonly<Record<Name, number>>;

const namesIn = <Name extends string>(codes: Codes<Name>): Name[] => Object.keys(codes) as Name[];

export function codeOf<Name extends string>(codes: Codes<Name>, name: Name, what: string): number {
  if (!Object.hasOwn(codes, name)) {
    throw badArgument(what, `one of ${namesIn(codes).join(", ")}`, name);
  }
  return codes[name];
}

/** The module and the tables come from one header, so every code has a name. */
export function nameOf<Name extends string>(codes: Codes<Name>, code: number): Name {
  return namesIn(codes).find((name) => codes[name] === code) as Name;
}

export function listOf<T>(values: readonly T[], what: string): readonly T[] {
  if (!Array.isArray(values)) throw badArgument(what, "an array", values);
  return values;
}

export function flagsOf<Name extends string>(
  codes: Codes<Name>,
  names: readonly Name[],
  what: string,
): number {
  return listOf(names, what).reduce((flags, name) => flags | codeOf(codes, name, what), 0);
}

export function namesOf<Name extends string>(codes: Codes<Name>, flags: number): Name[] {
  return namesIn(codes).filter((name) => flags & codes[name]);
}

export function pairs<T>(values: number[], make: (first: number, second: number) => T): T[] {
  return values.flatMap((first, at) => (at % 2 ? [] : [make(first, values[at + 1])]));
}
