import stringWidth from 'string-width';

/** Lays out a table, each column as wide as its widest cell. Columns are right-aligned by default. */
export function tableLines(rows: readonly (readonly string[])[], leftAligned: readonly number[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const aligned = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return leftAligned.includes(column) ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(aligned).join('  ').trimEnd());
}
