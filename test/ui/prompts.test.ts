import { expect, test } from 'vitest';
import { practice } from '../support/session.js';
import { venue } from '../support/venue.js';
import { renderApp } from './render.js';

test('the first bridge offers a length, and a later one the last length', async () => {
  expect(await (await renderApp()).press('b⏎')).toContain('5 steps');
  expect(await (await renderApp({ settings: { length: 9 } })).press('b⏎')).toContain('9 steps');
});

test.each([
  ['a bridge length', 'b', '25', '7', '7 steps'],
  ['a secret for versus', 'v1', '112', '123', 'Rookie'],
  ['a name', 'sn', 'x'.repeat(65), 'Mina', 'Mina'],
])('%s that is refused stays beside its error, selected', async (_, keys, wrong, right, next) => {
  const app = await renderApp({ ...venue().visit('mina').app(), settings: { length: 9 } });
  const refused = await app.press(`${keys}${wrong}⏎`);
  expect(refused).toContain('[ERROR]');
  expect(refused).toMatch(new RegExp(`❯ (…x+)?${wrong.slice(-3)} `));
  const accepted = await app.press(`${right}⏎`);
  expect(accepted).toContain(next);
  expect(accepted).not.toContain('[ERROR]');
});

test('after the daily, the first button says that it starts an ordinary game', async () => {
  const app = await renderApp({ opening: { at: 'daily' } }, { columns: 40, rows: 12 });
  const result = await app.press('gy');
  expect(result).toContain('❯ Free play');
  expect(result).not.toContain('Play again');
  expect(await app.press('⏎')).not.toContain('Daily');
});

test.each(['286', '2865'])(
  'Reveal against %s is refused with the required text, and the reason',
  async (secret) => {
    const setup = { opening: practice(secret), settings: { language: 'ko' } } as const;
    const app = await renderApp(setup, { columns: 40, rows: 12 });
    expect(await app.press('c1')).toMatch(/\[ERROR\] 찬스 점수가 부족합니다.*\n.*5자리에서만/);
  },
);
