import { parseDay } from '../../engines/days.js';
import { dayOf } from '../../runtime/calendar.js';
import { usageError } from '../failure.js';
import { openApp } from './games.js';
import type { Grammar } from './grammar.js';

function readDay(word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  const today = dayOf(Date.now());
  const day = parseDay(word) ?? usageError((t) => `${word}: ${t.badDay(today)}`);
  return day > today ? usageError((t) => `${word}: ${t.futureDay(today)}`) : day;
}

export const dailyCommand: Grammar = {
  works: 'anywhere',
  usage: ['[DATE]'],
  words: 1,
  parse: (_, [word]) => openApp({ at: 'daily', day: readDay(word) }),
};

export const leaderboard: Grammar = {
  works: 'hosted',
  usage: ['[DATE] [--json]'],
  flags: ['json'],
  words: 1,
  parse({ flags }, [word]) {
    const day = readDay(word);
    if (!flags.has('json')) return openApp({ at: 'leaderboard', day });
    return async (context) =>
      (await import('../daily.js')).printLeaderboard(day ?? dayOf(Date.now()), context);
  },
};
