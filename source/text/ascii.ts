/** Pairs of a symbol and its ASCII replacement. Both are one column wide, so a layout holds in either style. */
const pairs =
  '─- │| ╭+ ╮+ ╰+ ╯+ █# ▀" ▄m ■# ▒? ░: ●* ○o ◆$ ❯> ·- ↑^ ↓v ←< →> ▲^ ▼v ★* ×x …~ ▁_ ▂. ▃- ▅= ▆* ▇#';
const replacements = new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** Redraws boxes, lamps and arrows in ASCII. Korean stays as it is. */
export const toAscii = (text: string): string =>
  text.replace(/[\u00a0-\u2fff]/g, (symbol) => replacements.get(symbol) ?? '?');
