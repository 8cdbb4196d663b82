// What passes between the app and a terminal about its mouse.

/** Asks for the buttons and the wheel, in the SGR form. Movement is not reported, so an idle mouse sends nothing. */
export const mouseOn = '\x1b[?1000h\x1b[?1006h';
export const mouseOff = '\x1b[?1000l\x1b[?1006l';

/** A cell, counted from 0 at the corner of a window, a frame or a box. */
export type Point = { readonly column: number; readonly row: number };

/** A press of the left button, or with `wheel` a notch up (-1) or down (1). */
export type MouseEvent = Point & { readonly wheel?: 1 | -1 };

const [leftButton, wheelUp, wheelDown] = [0, 64, 65];

/** Reads an SGR report. Releases, other buttons and presses with Shift, Alt or Ctrl mean nothing to the app. */
export function mouseEventOf(sequence: string): MouseEvent | undefined {
  const report = /^\x1b\[<(\d+);(\d+);(\d+)M$/.exec(sequence);
  if (!report) return undefined;
  const button = Number(report[1]);
  const point = { column: Number(report[2]) - 1, row: Number(report[3]) - 1 };
  if (button === wheelUp || button === wheelDown) return { ...point, wheel: button === wheelUp ? -1 : 1 };
  return button === leftButton ? point : undefined;
}
