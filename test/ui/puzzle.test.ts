import { expect, test } from 'vitest';
import { open } from '../store/helpers.js';
import { renderApp } from './render.js';

function playerAtMedium() {
  const player = open().local();
  player.addPuzzles([0, 1, 2].map((at) => ({ id: `p${at}`, level: 'easy', size: 3, outcome: 'clean', at })));
  return player;
}

test("the picker starts on the player's level, and says how to move up", async () => {
  const app = await renderApp({ player: playerAtMedium() });
  expect(await app.press('p')).toMatch(/❯ 2 +Medium +compare two clues[\s\S]*Solve 3 in a row[\s\S]*to hard/);
  expect(await app.press('⏎')).toContain('Puzzle · medium · 3 digits');
});

test.each([
  ['p2', 'easy'],
  ['p3', 'hard'],
  ['p1', 'easy'],
])('after %s and two puzzles given up, the next is %s', async (keys, level) => {
  const app = await renderApp({ player: playerAtMedium() });
  expect(await app.press(`${keys}gy⏎gy⏎`)).toContain(`Puzzle · ${level}`);
});

test('the picker keeps the rules that it was opened with, and can change the digits', async () => {
  const app = await renderApp({ opening: { at: 'puzzle', rules: { size: 4, zero: true } } });
  expect(await app.press('d1')).toMatch(/Puzzle · easy · 5 digits[\s\S]*0 1 2 3/);
});
