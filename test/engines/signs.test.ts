import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bridgeEngine } from '../../source/engines/bridge.js';
import { deduceStep, type Sign } from '../../source/engines/signs/deduce.js';
import { signsFor } from '../../source/engines/signs/make.js';
import { faultsOf, panesThatFit } from './signs-oracle.js';

const bridgeAt = (size: number, index: number): string => bridgeEngine.secretAt({ size }, index);
const everyBridge = (size: number): string[] =>
  Array.from({ length: 2 ** size }, (_, at) => bridgeAt(size, at));
const spell = (signs: readonly Sign[]): string =>
  signs.map(({ from, to, upper }) => `${from}-${to}:${upper}`).join(' ');

describe('the signs of a bridge', () => {
  test.each(bridgeEngine.sizes)('are true, enough two at a time, and never spare at %i steps', (size) => {
    const patterns = ['U', 'D', 'UD', 'DU', 'UUD'].map(
      (panes) => [panes.repeat(size).slice(0, size)] as [string],
    );
    const bridges = fc.integer({ min: 0, max: 2 ** size - 1 }).map((index) => bridgeAt(size, index));
    fc.assert(
      fc.property(fc.noBias(bridges), (bridge) => {
        expect(faultsOf(bridge, signsFor(bridge))).toEqual([]);
      }),
      { seed: size, numRuns: 20, examples: patterns },
    );
  });

  test('never change, since a challenge code stands for them', () => {
    expect(spell(signsFor('UDU'))).toBe('1-2:1 1-3:2 2-3:1');
    expect(spell(signsFor('UDUUDDUDUDDDUUDUDUUD'))).toBe(
      '1-4:3 2-6:2 3-5:2 5-9:2 8-11:1 9-11:1 10-14:2 12-15:2 13-15:2 15-17:1 16-19:3 17-20:2',
    );
    const bridges = [
      ...[3, 4, 5, 6, 7].flatMap(everyBridge),
      ...bridgeEngine.sizes.flatMap((size) =>
        [1, 2, 3, 4].map((nth) => bridgeAt(size, (nth * 2654435761) % 2 ** size)),
      ),
    ];
    const all = bridges.map((bridge) => spell(signsFor(bridge))).join('\n');
    expect(createHash('sha256').update(all).digest('hex').slice(0, 16)).toBe('ae38fd8e105cabec');
  });

  test('make a puzzle: most say neither "all" nor "none", and most bridges have a step that needs two', () => {
    const bridges = everyBridge(8);
    const signs = bridges.flatMap(signsFor);
    const giveaways = signs.filter(({ from, to, upper }) => upper === 0 || upper === to - from + 1);
    const needTwo = bridges.filter((bridge) =>
      [...bridge].some((_, crossed) => deduceStep(signsFor(bridge), bridge.slice(0, crossed))?.limit),
    );
    expect(giveaways.length / signs.length).toBeLessThan(0.2);
    expect(needTwo.length / bridges.length).toBeGreaterThan(0.9);
  });

  test('are made once', () => {
    expect(signsFor('UUDUDDUD')).toBe(signsFor('UUDUDDUD'));
  });
});

test('a deduction names the pane that holds, and signs that prove it, two only where one will not do', () => {
  for (const bridge of everyBridge(7)) {
    const signs = signsFor(bridge);
    for (const [index, pane] of [...bridge].entries()) {
      const crossed = bridge.slice(0, index);
      const deduction = deduceStep(signs, crossed);
      const used = [deduction?.sign, deduction?.limit].filter((sign) => sign !== undefined);
      expect(deduction).toMatchObject({ step: index + 1, pane });
      expect(panesThatFit(crossed, used)).toBe(pane);
      expect(signs.some((sign) => panesThatFit(crossed, [sign]) === pane)).toBe(used.length === 1);
    }
  }
});
