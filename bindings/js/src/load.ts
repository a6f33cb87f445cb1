// Loads the module from where it is said to be.

import { compiled, instantiate } from "./module.js";

/**
 * Loads the module from the address of its `killer.wasm`, or from that file's bytes. It does
 * nothing once that has succeeded, and may be tried again if it fails.
 */
export async function load(wasm: string | URL | BufferSource): Promise<void> {
  if (compiled) return;
  const isAddress = typeof wasm === "string" || wasm instanceof URL;
  // Compiling it as a stream would need a media type that some hosts do not send.
  await instantiate(await WebAssembly.compile(isAddress ? await download(wasm) : wasm));
}

async function download(address: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  const bytes = await response.arrayBuffer();
  // Many hosts answer with their front page for a file that they lack.
  if (response.ok && new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm") return bytes;
  const cause = response.ok ? "it is not WebAssembly" : `status ${response.status}`;
  throw new Error(
    `cannot load ${response.url}: ${cause}. ` +
      "If a bundler left it out, use killer-sudoku-wasm/manual to say where it is.",
  );
}
