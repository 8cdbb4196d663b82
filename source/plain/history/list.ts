// The history as lines. It is read by scrolling, a page at a time, so its size does not matter.

import { commonKeys } from '../../machine/keys.js';
import type { Entry } from '../../machine/records.js';
import type { Session } from '../../runtime/session.js';
import { describeEntry, joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { indent } from '../page.js';
import { statisticsLines } from './statistics.js';

/** Yields the entries from place `from` towards place `to`, in either direction. `to` itself is left out. */
function* entriesBetween(session: Session, from: number, to: number): Iterable<[place: number, Entry][]> {
  const direction = Math.sign(to - from);
  for (let place = from; place !== to; ) {
    session.dispatch({ type: 'scroll', to: place });
    const { screen } = session.view();
    if (screen.name !== 'history') return;
    const { entries, first } = screen.page;
    const part: [number, Entry][] = [];
    for (let entry = entries[place - first]; entry && place !== to; entry = entries[place - first]) {
      part.push([place, entry]);
      place += direction;
    }
    if (part.length === 0) return;
    yield part;
  }
}

export function* historyLines(
  session: Session,
  { page, statistics, overview }: ViewOf<'history'>,
): Iterable<string[]> {
  const { t } = session.view();
  const { history } = t;
  const { unfinished, finished } = page;

  if (finished === 0) yield [history.empty];
  for (const part of entriesBetween(session, unfinished + finished - 1, unfinished - 1)) {
    yield part.flatMap(([, entry]) => [
      history.line(entry.number ?? 0, entry.attempts),
      indent(describeEntry(entry, t)),
    ]);
  }

  if (unfinished > 0) yield ['', history.unfinished];
  for (const part of entriesBetween(session, 0, unfinished)) {
    yield part.map(([place, entry]) => {
      const description = joined(describeEntry(entry, t), t.games.attempts(entry.attempts));
      return indent(`${commonKeys.continue} ${place + 1}: ${description}`);
    });
  }

  yield statisticsLines(statistics, overview, t);
}
