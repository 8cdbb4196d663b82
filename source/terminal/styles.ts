// A style is a 16-bit number: five bits for each of the two colours, and one for each attribute. Only the 16
// colours occur, because chalk's level is fixed.

const range = (first: number): number[] => Array.from({ length: 8 }, (_, index) => first + index);
const foregrounds = [39, ...range(30), ...range(90)];
/** Bold, dim, italic, underline, inverse and strikethrough. */
const attributes = [1, 2, 3, 4, 7, 9];

const foreground = 0b11111;
const background = foreground << 5;
const bitOf = (attribute: number): number => 1 << (10 + attributes.indexOf(attribute));

/** For each SGR code, the bits that it turns off, and those that it then turns on. */
const effects: (readonly [off: number, on: number])[] = [[0xffff, 0]];
foregrounds.forEach((code, index) => {
  effects[code] = [foreground, index];
  effects[code + 10] = [background, index << 5];
});
for (const code of attributes) {
  effects[code] = [0, bitOf(code)];
  // 22 ends both bold and dim; each other attribute is ended by its own code plus 20.
  effects[code + 20] = [code === 2 ? bitOf(1) | bitOf(2) : bitOf(code), 0];
}

const colours = foreground | background;
const blackOnWhite = foregrounds.indexOf(30) | (foregrounds.indexOf(97) << 5);

/**
 * Bold, dim and inverse remain, since the text cursor is drawn in inverse. So does black on white, which is no
 * decoration: a QR code cannot be scanned without it.
 */
export const withoutColour = (style: number): number =>
  (style & colours) === blackOnWhite ? style : style & ~colours;

export function applyCode(style: number, code: number): number {
  const effect = effects[code];
  return effect ? (style & ~effect[0]) | effect[1] : style;
}

const spellings = new Map<number, string>([[0, '']]);

/** The SGR codes that set a style, such as `1;31`. */
export function codesOf(style: number): string {
  let spelling = spellings.get(style);
  if (spelling === undefined) {
    const [fore = 39, back = 39] = [style, style >> 5].map((bits) => foregrounds[bits & foreground]);
    const codes = [...attributes.filter((code) => style & bitOf(code)), fore, back + 10];
    spelling = codes.filter((code) => code !== 39 && code !== 49).join(';');
    spellings.set(style, spelling);
  }
  return spelling;
}
