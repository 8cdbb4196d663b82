/** Pairs of a symbol and its stand-in. Both are one column wide, so a layout holds in either style. */
const pairs =
  '─- │| ╭+ ╮+ ╰+ ╯+ █# ▀" ▄m ■# ▒? ░: ●* ○o ◆$ ❯> ·- ↑^ ↓v ←< →> ▲^ ▼v ★* ×x …~ ▁_ ▂. ▃- ▅= ▆* ▇#';
const standIns = new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** Redraws boxes, lamps and arrows in ASCII. Korean stays as it is. */
export const toAscii = (text: string): string =>
  text.replace(/[\u00a0-\u2fff]/g, (symbol) => standIns.get(symbol) ?? '?');
