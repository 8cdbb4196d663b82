import { describe, expect, test } from 'vitest';
import { type Bridge, bridgeEngine, bridgeMap, parseLength } from '../../source/engines/bridge.js';
import { drawSecret } from '../../source/engines/games.js';
import { played, refusalOf } from '../support/game.js';

const after = (moves: string) => played('DUUD', moves).state;

const mapOf = ({ path, fallen }: Bridge): string[] => bridgeMap(path, fallen);

describe('on the bridge DUUD', () => {
  test('a fall shows the broken pane', () => {
    expect(mapOf(after('DD'))).toEqual(['[   |   ]', '[ O | X ]']);
    expect(after('DD').outcome).toBeUndefined();
  });

  test('a retry starts the same bridge with an empty map', () => {
    expect(after('DDR')).toMatchObject({ secret: 'DUUD', path: '', fallen: false, attempts: 2, seen: 2 });
  });

  test('the example of the rules wins in 2 attempts', () => {
    expect(after('DDRDUUD')).toMatchObject({ outcome: 'won', attempts: 2 });
    expect(mapOf(after('DDRDUUD'))).toEqual(['[   | O | O |   ]', '[ O |   |   | O ]']);
  });

  test('quitting after a fall at the last step loses, and keeps the map', () => {
    expect(after('DUUUQ')).toMatchObject({ outcome: 'lost', attempts: 1 });
    expect(mapOf(after('DUUUQ'))).toEqual(['[   | O | O | X ]', '[ O |   |   |   ]']);
  });

  test.each([
    ['', 'R', 'pane'],
    ['D', 'Q', 'pane'],
    ['', 'UD', 'pane'],
    ['', '', 'pane'],
    ['U', 'D', 'retry'],
    ['UQ', 'R', 'game-over'],
    ['DUUD', 'U', 'game-over'],
  ])('after %j, %j is refused as %s', (moves, move, reason) => {
    expect(refusalOf(played('DUUD', moves), move)).toBe(reason);
  });
});

test('each bridge comes from exactly one run of coin tosses', () => {
  const bridges = Array.from({ length: 2 ** 6 }, (_, tosses) => {
    let left = tosses;
    return drawSecret('bridge', { size: 6 }, (bound) => {
      const draw = left % bound;
      left = Math.floor(left / bound);
      return draw;
    });
  });
  expect(new Set(bridges).size).toBe(2 ** 6);
  for (const bridge of bridges) expect(bridge).toMatch(/^[UD]{6}$/);
});

describe('input', () => {
  test.each([
    ['3', 3],
    [' 20 ', 20],
    ['１２', 12],
  ])('%j is the length %i', (text, value) => {
    expect(parseLength(text)).toEqual({ ok: true, value });
  });

  test.each(['2', '21', '-3', '3.5', '1e1', '0x5', 'a', ''])('%j is no length', (text) => {
    expect(parseLength(text)).toEqual({ ok: false, reason: 'length' });
  });

  test.each(['DUUD', 'd u u d', 'D,U,U,D', 'ㅇㅕㅕㅇ', '여ㅕㅇ'])('%j is the bridge DUUD', (text) => {
    expect(bridgeEngine.parseSecret(text, {})).toEqual({ ok: true, value: 'DUUD' });
  });

  test.each([
    ['DUX', 'panes'],
    ['DU', 'paneCount'],
    ['U'.repeat(21), 'paneCount'],
  ])('the bridge %s is refused as %s', (text, reason) => {
    expect(bridgeEngine.parseSecret(text, {})).toEqual({ ok: false, reason });
  });
});
