import { checkKeys, codeOf, flagsOf, int32, pairs } from "./convert.js";
import * as Enum from "./enums.g.js";
import type { Output } from "./handle.js";
import { type Frame, NONE, type Span } from "./memory.js";
import { native } from "./module.js";
import { valueOrThrow } from "./results.js";
import { own } from "./searcher.js";
import { Solvable } from "./solving.js";
import type { Corner } from "./values.js";

const anyGrid = (frame: Frame, grid?: ArrayLike<number>): Span =>
  grid ? frame.array(Uint8Array, grid, "grid") : NONE;

/** The part of a puzzle that writes and draws it. */
export abstract class Printable extends Solvable {
  /** Gives the puzzle as text. This throws if the format cannot hold one of its rules. */
  write(format: Enum.Format): string {
    const code = codeOf(Enum.formatCodes, format, "the format");
    return this[own].text((...output) => native.killer_write(this[own].pointer, code, ...output));
  }

  /** Gives a field of the puzzle's description, or "" if it has none. */
  info(field: Enum.Info): string {
    const code = codeOf(Enum.infoCodes, field, "the field");
    return this[own].text((...output) =>
      native.killer_get_info(this[own].pointer, code, ...output),
    );
  }

  /** Sets a field of the puzzle's description, or clears it with "". */
  setInfo(field: Enum.Info, text: string): void {
    const code = codeOf(Enum.infoCodes, field, "the field");
    this[own].call((handle, frame) =>
      this[own].expect(native.killer_set_info(handle, code, ...frame.text(text, `the ${field}`))),
    );
  }

  /** Draws the puzzle, and any grid of further digits, such as the solution. */
  render(picture: Enum.Picture, grid?: ArrayLike<number>): string {
    const code = codeOf(Enum.pictureCodes, picture, "the picture");
    return this[own].call((handle, frame) => {
      const digits = anyGrid(frame, grid);
      return this[own].text((...output) =>
        native.killer_render(handle, code, ...digits, ...output),
      );
    });
  }

  /** Draws the puzzle as SVG, with any line to go under it and any grid of further digits. */
  renderSvg(
    options: { look?: Enum.Look; caption?: string; grid?: ArrayLike<number> } = {},
  ): string {
    checkKeys(options, ["look", "caption", "grid"], "the options");
    const look = flagsOf(Enum.lookCodes, options.look ?? [], "the look");
    return this[own].call((handle, frame) => {
      const caption = frame.text(options.caption ?? "", "the caption");
      const digits = anyGrid(frame, options.grid);
      return this[own].text((...output) =>
        native.killer_render_svg(handle, look, ...caption, ...digits, ...output),
      );
    });
  }

  /** Gives a colour number for each cage, such that cages which touch differ. */
  cageColors(): number[] {
    const write = (...output: Output) =>
      native.killer_get_cage_colors(this[own].pointer, ...output);
    return valueOrThrow(this[own].list(Int32Array, write));
  }

  /**
   * Lists the loops that run inside the edge of a cage, one for each part and each hole. The inset
   * is from 0 to below 0.5 cells. A loop has the cage on its right, and its last corner joins its first.
   */
  cageOutline(cage: number, inset: number): Corner[][] {
    const write = (...output: Output) =>
      native.killer_get_cage_outline(this[own].pointer, int32(cage, "the cage"), inset, ...output);
    const loops: Corner[][] = [[]];
    for (const corner of pairs(valueOrThrow(this[own].list(Float64Array, write)), (x, y) => ({
      x,
      y,
    }))) {
      const loop = loops[loops.length - 1];
      // The library ends a loop by repeating its first corner.
      if (corner.x === loop[0]?.x && corner.y === loop[0]?.y) loops.push([]);
      else loop.push(corner);
    }
    return loops.slice(0, -1);
  }
}
