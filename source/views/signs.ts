// Puts a bridge's signs, and what follows from them, into words.
import { type Deduction, deduceStep, lengthOf, type Sign } from '../engines/signs/deduce.js';
import type { Messages } from '../text/index.js';

/** Says what the sign over a step still needs. */
function describeNeed({ step, pane, sign, left, limit }: Deduction, { signs }: Messages): string {
  if (sign.upper === lengthOf(sign)) return signs.allUpper(sign);
  if (sign.upper === 0 || sign.from === step) return signs.whole(sign);
  if (limit) return signs.toCome(sign, left);
  return pane === 'U' ? signs.fills(sign, left) : signs.noneLeft(sign);
}

/** Says how many of those upper panes the sign further on allows, or demands, after the step. */
function describeLimit({ step, pane, sign, left }: Deduction, limit: Sign, { signs }: Messages): string {
  const rest = { from: step + 1, to: sign.to };
  if (pane === 'D')
    return limit.to <= sign.to
      ? signs.takesAll(limit)
      : signs.atLeast(limit, { ...rest, from: limit.from }, left);
  return limit.from === rest.from && limit.to === rest.to
    ? signs.only(limit)
    : signs.atMost(limit, rest, left - 1);
}

/** Explains a step, beginning with the pane that holds. */
function explainDeduction(deduction: Deduction, t: Messages): string {
  const { step, pane, limit } = deduction;
  const sentences = [t.signs.pane(step, pane === 'U'), describeNeed(deduction, t)];
  return [...sentences, ...(limit ? [describeLimit(deduction, limit, t)] : [])].join(' ');
}

/** A hint explains the next step, and points at the signs that it speaks of. */
export type SignHint = { readonly text: string; readonly signs: readonly Sign[] };

export function hintAfter(crossed: string, signs: readonly Sign[], t: Messages): SignHint | undefined {
  const deduction = deduceStep(signs, crossed);
  if (!deduction) return undefined;
  const { sign, limit } = deduction;
  return { text: explainDeduction(deduction, t), signs: limit ? [sign, limit] : [sign] };
}

/** Returns the signs that can bear on a step: those over it, and those that begin under one of them. */
export function signsNear(signs: readonly Sign[], step: number): Sign[] {
  const reach = Math.max(...signs.filter(({ from }) => from <= step).map(({ to }) => to));
  return signs.filter(({ from, to }) => to >= step && from <= reach);
}
