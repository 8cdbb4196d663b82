import { expect, test } from 'vitest';
import { replay } from '../../../source/engines/game.js';
import { gamesOf } from '../../../source/engines/rooms/games.js';
import { day, newDuel, startedDuel } from './helpers.js';

test('a duel starts when both secrets are picked, and has two seats', () => {
  const duel = newDuel();
  duel.join('ann', '123');
  expect(duel.play(0, '456')).toBe('not-started');
  expect(duel.join('bob', '4567')).toBe('secret-size');
  expect(duel.seenBy().players).toHaveLength(1);
  duel.join('bob');
  expect(duel.join('cat')).toBe('room-full');
  expect(duel.act(1, { type: 'pick-secret', secret: '455' })).toBe('guess-repeat');
  expect(duel.seenBy().status).toBe('waiting');
  duel.act(1, { type: 'pick-secret', secret: '4 5 6' });
  expect(duel.seenBy().status).toBe('playing');
  expect([duel.join('bob', '456'), duel.join('bob', '789')]).toEqual([undefined, 'secret-picked']);
});

test('both replies show when the second guess is in, and a watcher gets no digit', () => {
  const duel = startedDuel();
  duel.play(1, '132');
  expect([duel.play(1, '789'), duel.play(0, 'sum')]).toEqual(['already-guessed', 'no-chances']);
  expect(duel.seenBy(1)).toMatchObject({ you: { pending: '132' }, players: [{}, { clues: [] }] });
  expect(JSON.stringify(duel.seenBy(0))).not.toMatch(/132|456/);
  duel.play(0, '457');
  expect(duel.seenBy(0).players.map(({ clues }) => clues?.[0]?.guess)).toEqual(['457', '132']);
  expect(duel.seenBy().players.map(({ replies }) => replies)).toEqual([
    [{ strikes: 2, balls: 0 }],
    [{ strikes: 1, balls: 2 }],
  ]);
  expect(JSON.stringify([duel.seenBy(), duel.results()])).not.toMatch(/\d{3}/);
});

type Duel = ReturnType<typeof startedDuel>;

test.each<[string, (duel: Duel) => unknown, string[], number[]]>([
  ['solving first', (duel) => [duel.play(0, '789'), duel.play(1, '123')], ['lost', 'won'], [2, 1]],
  ['solving in one turn', (duel) => [duel.play(0, '456'), duel.play(1, '123')], ['drawn', 'drawn'], [1, 1]],
  ['resigning', (duel) => [duel.play(0, '456'), duel.play(0, 'giveup')], ['quit', 'won'], [2, 1]],
  ['seven days of waiting', (duel) => [duel.play(0, '789'), duel.wait(7 * day)], ['won', 'lost'], [1, 2]],
  ['seven days in which neither moved', (duel) => duel.wait(7 * day), ['drawn', 'drawn'], [1, 1]],
])('%s ends it, in the results as in the histories', (_, play, outcomes, places) => {
  const duel = startedDuel();
  play(duel);
  const { status, secrets, standings } = duel.results();
  const byName = standings.toSorted((a, b) => a.name.localeCompare(b.name));
  expect([status, secrets]).toEqual(['finished', ['123', '456']]);
  expect(byName.map(({ place }) => place)).toEqual(places);
  expect(byName.map(({ rounds }) => rounds[0]?.outcome)).toEqual(outcomes);
  const games = [0, 1].flatMap((seat) => gamesOf(duel.room(), seat)).map(({ record }) => replay(record));
  expect(games).toMatchObject([
    { value: { secret: '456', rival: { name: 'bob', secret: '123' }, state: { outcome: outcomes[0] } } },
    { value: { secret: '123', rival: { name: 'ann', secret: '456' }, state: { outcome: outcomes[1] } } },
  ]);
  expect(duel.play(1, '123')).toBe('room-over');
});

test('each move gives the duel seven more days, and coming and going does not', () => {
  const duel = startedDuel();
  duel.wait(6 * day);
  duel.play(0, '789');
  duel.wait(7 * day - 1);
  duel.join('bob');
  expect(duel.seenBy().status).toBe('playing');
  duel.wait(1);
  expect(duel.seenBy()).toMatchObject({ status: 'finished', decidedBy: 'time' });
});

test('a duel that has not started expires in a day, or can be called off, and leaves no game', () => {
  const [waited, cancelled] = [newDuel(), newDuel()];
  for (const duel of [waited, cancelled]) duel.join('ann', '123');
  waited.wait(day);
  cancelled.play(0, 'giveup');
  expect([waited.room().ending, cancelled.room().ending]).toEqual(['expired', 'cancelled']);
  expect([gamesOf(waited.room(), 0), waited.results().secrets]).toEqual([[], []]);
});
