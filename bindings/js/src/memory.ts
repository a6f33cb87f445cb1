// Copies arguments into the module's memory, and results out. A call may grow that memory, which
// empties every view of it, so none is kept.

import { badArgument } from "./convert.js";
import { native } from "./module.js";
import { KillerError } from "./results.js";

export interface ArrayType<T = number> {
  BYTES_PER_ELEMENT: number;
  new (
    buffer: ArrayBuffer,
    offset: number,
    length: number,
  ): ArrayLike<T> & { set(values: ArrayLike<T>): void };
}

/** A pointer and a length, as C takes them. */
export type Span = [pointer: number, length: number];

export const NONE: Span = [0, 0];

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function readArray<T>(type: ArrayType<T>, pointer: number, length: number): T[] {
  const view = new type(native.memory.buffer, pointer >>> 0, length);
  const values: T[] = [];
  // Several times as fast as Array.from, which iterates.
  for (let at = 0; at < length; at++) values.push(view[at]);
  return values;
}

export function readValue<T>(type: ArrayType<T>, pointer: number): T {
  return readArray(type, pointer, 1)[0];
}

/** Without a length, the text runs to its NUL. */
export function readText(pointer: number, length?: number): string {
  const bytes = new Uint8Array(native.memory.buffer, pointer >>> 0);
  return decoder.decode(bytes.subarray(0, length ?? bytes.indexOf(0)));
}

/** The memory that is lent to one call. */
export class Frame {
  readonly #blocks: Span[] = [];

  static with<T>(body: (frame: Frame) => T): T {
    const frame = new Frame();
    try {
      return body(frame);
    } finally {
      for (const block of frame.#blocks) native.killer_wasm_release(...block);
    }
  }

  /** Room for so many values, which are 0 at first. */
  room<T>(type: ArrayType<T>, length = 1): number {
    const size = length * type.BYTES_PER_ELEMENT;
    const pointer = size < 2 ** 31 ? native.killer_wasm_allocate(size) >>> 0 : 0;
    if (!pointer) throw new KillerError("no_memory", `there is no room for ${size} bytes`);
    this.#blocks.push([pointer, size]);
    return pointer;
  }

  array(type: ArrayType, values: ArrayLike<number>, what: string): Span {
    if (!Array.isArray(values) && !ArrayBuffer.isView(values)) {
      throw badArgument(what, "an array", values);
    }
    const pointer = this.room(type, values.length);
    const copy = new type(native.memory.buffer, pointer, values.length);
    copy.set(values);
    for (let at = 0; at < values.length; at++) {
      if (copy[at] !== values[at]) {
        throw badArgument(`${what}[${at}]`, "a whole number in range", values[at]);
      }
    }
    return [pointer, values.length];
  }

  text(text: string, what: string): Span {
    if (typeof text !== "string") throw badArgument(what, "a string", text);
    return this.array(Uint8Array, encoder.encode(text), what);
  }
}
