// What the signs along a bridge say about the next step.

/** A sign says how many upper panes hold from step `from` to step `to`. Steps count from 1, ends included. */
export type Sign = { readonly from: number; readonly to: number; readonly upper: number };

/** A deduction is the pane that holds at a step, with the one or two signs from which that follows. */
export type Deduction = {
  readonly step: number;
  readonly pane: 'U' | 'D';
  /** This sign stands over the step. */
  readonly sign: Sign;
  /** How many of its upper panes have not been crossed yet. */
  readonly left: number;
  /** A sign further on, which limits how many of those can come after this step. */
  readonly limit?: Sign;
};

export const lengthOf = ({ from, to }: Sign): number => to - from + 1;

export const covers = ({ from, to }: Sign, step: number): boolean => from <= step && step <= to;

export function countUpper(panes: string, from: number, to = panes.length): number {
  let upper = 0;
  for (let step = from; step <= to; step++) if (panes[step - 1] === 'U') upper++;
  return upper;
}

/** Returns what one sign over the next step says about it, alone or with a sign that begins after the step. */
export function deduceFrom(crossed: string, sign: Sign, limit?: Sign): Deduction | undefined {
  const step = crossed.length + 1;
  const left = sign.upper - countUpper(crossed, sign.from);
  // The steps after this one can take from `least` to `most` of the upper panes that are left.
  let [least, most] = [0, sign.to - step];
  if (limit) {
    const shared = Math.min(sign.to, limit.to) - limit.from + 1;
    least = Math.max(0, limit.upper - (lengthOf(limit) - shared));
    most -= Math.max(0, shared - limit.upper);
  }
  if (left > most) return { step, pane: 'U', sign, left, limit };
  return left === least ? { step, pane: 'D', sign, left, limit } : undefined;
}

/**
 * Returns the pairs of signs that may say more about a step than either does alone. Two signs that both stand
 * over the step never do, because they differ only in steps that are crossed or that lie further on.
 */
export const pairsAt = (signs: readonly Sign[], step: number): [sign: Sign, limit: Sign][] =>
  signs
    .filter((sign) => covers(sign, step))
    .flatMap((sign) =>
      signs.filter(({ from }) => from > step && from <= sign.to).map((limit): [Sign, Sign] => [sign, limit]),
    );

/** Returns the simplest reason for the step after the panes `crossed`: one sign if that will do, else two. */
export function deduceStep(signs: readonly Sign[], crossed: string): Deduction | undefined {
  const step = crossed.length + 1;
  for (const sign of signs) {
    const deduction = covers(sign, step) && deduceFrom(crossed, sign);
    if (deduction) return deduction;
  }
  for (const [sign, limit] of pairsAt(signs, step)) {
    const deduction = deduceFrom(crossed, sign, limit);
    if (deduction) return deduction;
  }
  return undefined;
}
