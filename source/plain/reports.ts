// The screens that are only read.
import { bridgeMap } from '../engines/bridge.js';
import type { Seen } from '../machine/seen.js';
import type { Messages } from '../text/index.js';
import { describeEnd, describeScore, joined } from '../views/captions.js';
import { shareLines } from '../views/share.js';
import type { ViewOf } from '../views/view.js';
import { reportDay } from './daily.js';

export const indent = (line: string): string => `  ${line}`;

export function reportEnd(seen: Seen, t: Messages): string[] {
  if (seen.game === 'bridge') {
    const { final, success, total } = t.bridge;
    return [
      final,
      ...bridgeMap(seen.path, seen.fallen),
      '',
      success(seen.outcome === 'won'),
      total(seen.attempts),
    ];
  }
  // The winning guess has had its "correct" already.
  const end = seen.rival || seen.outcome !== 'won' ? [describeEnd(seen, t)] : [];
  return [...end, joined(t.baseball.secretWas(`${seen.secret}`), describeScore(seen, t))];
}

export const reportResult = ({ seen, day }: ViewOf<'result'>, t: Messages): string[] => [
  ...reportEnd(seen, t),
  ...(day ? reportDay(day, t) : []),
  '',
  ...shareLines(seen, t),
  '',
];

export function reportHelp({ rules, explained }: ViewOf<'help'>): string[] {
  const keys = explained.flatMap(({ typed, help, argument }) => [
    ...(typed ? [`${typed}: ${help}`] : []),
    ...(argument ? [`${typed} ${argument.name}: ${argument.label}`] : []),
  ]);
  return [...rules, ...keys.map(indent)];
}
