import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { renderApp } from './render.js';

test('a game between friends keeps to the columns of the history', async () => {
  const app = await renderApp({});
  const frame = await app.press('f3713⏎245⏎123⏎713⏎{escape}2');
  const rows: string[] = frame.split('\n');
  const startOf = (text: RegExp): number => {
    const row = rows.find((each) => text.test(each)) ?? '';
    return stringWidth(row.slice(0, row.search(text)));
  };
  expect(frame).toMatch(/with a friend +× Lost +1 {2}\d{4}-\d\d-\d\d/);
  expect(startOf(/\d{4}-\d\d-\d\d/)).toBe(startOf(/Date/));
});
