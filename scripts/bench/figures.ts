export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export function row(label: string, ...cells: (string | number)[]): void {
  const rounded = (value: number): number => Number(value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0));
  const texts = cells.map((cell) => (typeof cell === 'number' ? String(rounded(cell)) : cell));
  console.log(label.padEnd(44) + texts.map((text) => text.padStart(13)).join(''));
}
