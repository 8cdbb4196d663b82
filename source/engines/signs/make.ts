// Makes the signs of a bridge. A challenge code means the same signs forever, so no constant or order here may change.
import QuickLRU from 'quick-lru';
import type { Random } from '../contract.js';
import { seededRandom } from '../random.js';
import {
  countUpper,
  covers,
  type Deduction,
  deduceFrom,
  deduceStep,
  lengthOf,
  pairsAt,
  type Sign,
} from './deduce.js';

const lengths = [2, 3, 4, 5];

/** No step lies under more signs than this, so the brackets always fit in as many rows. */
const mostSignsOverStep = 3;

/** This many sets of signs are drawn for a bridge, and the best is kept. */
const drafts = 8;

const stepsOf = (bridge: string): number[] => Array.from(bridge, (_, index) => index + 1);

const trueSigns = (bridge: string): Sign[] =>
  stepsOf(bridge)
    .flatMap((from) => lengths.map((length) => ({ from, to: from + length - 1 })))
    .filter(({ to }) => to <= bridge.length)
    .map(({ from, to }) => ({ from, to, upper: countUpper(bridge, from, to) }));

/** Every sign is something to read. A short one is duller, and one that says "all" or "none" needs no thought. */
function costOf(sign: Sign): number {
  const isGiveaway = sign.upper === 0 || sign.upper === lengthOf(sign);
  return 2 + (lengthOf(sign) === 2 ? 2 : 0) + (isGiveaway ? 4 : 0);
}

const totalCost = (signs: readonly Sign[]): number => signs.reduce((sum, sign) => sum + costOf(sign), 0);

/** Returns, for each step, every sign or pair of signs from which that step would follow. */
function reasonsOf(bridge: string): Sign[][][] {
  const signs = trueSigns(bridge);
  return stepsOf(bridge).map((step) => {
    const crossed = bridge.slice(0, step - 1);
    const alone = signs.filter((sign) => covers(sign, step) && deduceFrom(crossed, sign));
    const pairs = pairsAt(signs, step).filter(
      ([sign, limit]) => !alone.includes(sign) && deduceFrom(crossed, sign, limit),
    );
    return [...alone.map((sign) => [sign]), ...pairs];
  });
}

// A step with the most signs over it is always the first step of one of them.
const isCrowded = (signs: readonly Sign[]): boolean =>
  signs.some(({ from }) => signs.filter((sign) => covers(sign, from)).length > mostSignsOverStep);

/**
 * Walks the bridge from `step`, and puts up a cheap reason wherever a step does not follow yet. It backtracks if
 * the signs get crowded. From the start it always succeeds, because one sign of three steps and a chain of
 * signs of two steps will do for any bridge.
 */
function walk(
  bridge: string,
  reasons: Sign[][][],
  random: Random,
  signs: Sign[],
  step: number,
): Sign[] | undefined {
  if (step > bridge.length) return signs;
  if (deduceStep(signs, bridge.slice(0, step - 1))) return walk(bridge, reasons, random, signs, step + 1);
  const choices = (reasons[step - 1] ?? [])
    .map((reason) => reason.filter((sign) => !signs.includes(sign)))
    .map((added) => ({ added, rank: totalCost(added) + random(6) }))
    .sort((one, other) => one.rank - other.rank);
  for (const { added } of choices) {
    const more = [...signs, ...added];
    const finished = !isCrowded(more) && walk(bridge, reasons, random, more, step + 1);
    if (finished) return finished;
  }
  return undefined;
}

const deduceAll = (bridge: string, signs: readonly Sign[]): (Deduction | undefined)[] =>
  stepsOf(bridge).map((step) => deduceStep(signs, bridge.slice(0, step - 1)));

/** Takes down each sign that a walker can do without, the dullest first. */
const withoutSpares = (bridge: string, signs: readonly Sign[]): readonly Sign[] =>
  signs
    .toSorted((one, other) => costOf(other) - costOf(one))
    .reduce((kept, sign) => {
      const others = kept.filter((other) => other !== sign);
      return deduceAll(bridge, others).every(Boolean) ? others : kept;
    }, signs);

/** The best signs are cheap, and have about a third of the steps need two of them. */
function dullnessOf(bridge: string, signs: readonly Sign[]): number {
  const hardSteps = deduceAll(bridge, signs).filter((deduction) => deduction?.limit).length;
  return totalCost(signs) + Math.abs(3 * hardSteps - bridge.length);
}

export const byFirstStep = (one: Sign, other: Sign): number => one.from - other.from || one.to - other.to;

function makeSigns(bridge: string): readonly Sign[] {
  const random = seededRandom([...bridge].reduce((seed, pane) => 2 * seed + Number(pane === 'U'), 1));
  const reasons = reasonsOf(bridge);
  const { signs } = Array.from({ length: drafts }, () => {
    const signs = withoutSpares(bridge, walk(bridge, reasons, random, [], 1) ?? []);
    return { signs, dullness: dullnessOf(bridge, signs) };
  }).reduce((best, draft) => (draft.dullness < best.dullness ? draft : best));
  return signs.toSorted(byFirstStep);
}

/** Every racer starts the same bridge, and a game is replayed whenever it is opened. */
const made = new QuickLRU<string, readonly Sign[]>({ maxSize: 500 });

/** Returns the signs of a bridge such as `DUUD`, in the order of their steps. */
export function signsFor(bridge: string): readonly Sign[] {
  const signs = made.get(bridge) ?? makeSigns(bridge);
  made.set(bridge, signs);
  return signs;
}
