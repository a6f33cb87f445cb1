// The one instance of the WebAssembly module that this thread uses.

import type { Functions } from "./native.g.js";

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  killer_wasm_allocate(size: number): number;
  killer_wasm_release(bytes: number, size: number): void;
}

export let native: Exports;

/** A worker is given this, so that it fetches and compiles nothing. */
export let compiled: WebAssembly.Module;

export async function instantiate(module: WebAssembly.Module): Promise<void> {
  const imports = { killer: { milliseconds: () => performance.now() } };
  native = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  compiled = module;
}
