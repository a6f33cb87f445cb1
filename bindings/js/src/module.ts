// The one instance of the WebAssembly module that this thread uses.

import type { Functions } from "./native.g.js";

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  killer_wasm_allocate(size: number): number;
  killer_wasm_release(bytes: number, size: number): void;
}

const IMPORTS = { killer: { milliseconds: () => performance.now() } };

export let native = new Proxy({} as Exports, {
  get() {
    throw new Error("killer-sudoku-wasm is not loaded yet: await its `load` first");
  },
});

/** A worker is given this, so that it fetches and compiles nothing. */
export let compiled: WebAssembly.Module;

function adopt(module: WebAssembly.Module, instance: WebAssembly.Instance): void {
  // Two entries may each load it, and the first one's puzzles must stay valid.
  if (compiled) return;
  native = instance.exports as unknown as Exports;
  compiled = module;
}

export async function instantiate(module: WebAssembly.Module): Promise<void> {
  adopt(module, await WebAssembly.instantiate(module, IMPORTS));
}

/** A page's main thread may not do this. */
export function instantiateAtOnce(module: WebAssembly.Module): void {
  adopt(module, new WebAssembly.Instance(module, IMPORTS));
}
