// The notes as both front ends draw them.
import { type Column, marks } from '../../machine/baseball/notes.js';

/** No mark shares its symbol with a reply or a chance, in ASCII either. */
export const markSymbols = { blank: '·', notHere: '/', somewhere: '+', here: '■' } as const;
export type ShownMark = keyof typeof markSymbols;

/** The marks that a legend explains. */
export const legendMarks = ['notHere', 'somewhere', 'here'] as const;

/** A digit that is in the secret shows so in every place where it may still be. */
export function shownMark({ cells, isInSecret }: Column, position: number): ShownMark {
  const mark = cells[position - 1];
  if (mark !== marks.blank) return mark === marks.sure ? 'here' : 'notHere';
  return isInSecret && !cells.includes(marks.sure) ? 'somewhere' : 'blank';
}
