// The daily puzzle in a player's world: which game a day or a code leads to, and that day's board.
import { dailyGame } from '../engines/daily.js';
import type { GameRecord } from '../engines/game.js';
import type { Report } from '../machine/events.js';
import { dayOf } from './calendar.js';
import type { World } from './world.js';

type Blank = Omit<GameRecord, 'game' | 'rules' | 'mode' | 'day' | 'secret'>;

/** The player's game of that day, or else a new one. */
export function openDaily(world: World, blank: Blank, wanted?: string): GameRecord | undefined {
  const today = dayOf(world.now());
  const day = wanted ?? today;
  if (day > today) return undefined;
  const secret = world.dailySecret(day);
  const { entry } = world.player.daily(day, secret);
  if (entry) return world.player.game(entry.id);
  return { ...blank, ...dailyGame, mode: 'daily', day, secret, ...(day < today && { late: true }) };
}

const mostUnfinished = 100;

/** The day whose puzzle this is, if it is today's or one that the player is still in the middle of. */
export function dayOfSecret({ player, now, dailySecret }: World, secret: string): string | undefined {
  const days = [dayOf(now()), ...player.unfinished(mostUnfinished).flatMap(({ day }) => day ?? [])];
  return days.find((day) => dailySecret(day) === secret);
}

export function loadDay({ player, now, dailySecret }: World, wanted?: string): Report {
  const today = dayOf(now());
  const date = wanted ?? today;
  const { entry, streak } = player.daily(date, dailySecret(date));
  const standings = player.leaderboard(date, Number.MAX_SAFE_INTEGER);
  return { type: 'day', day: { date, today, entry, streak: entry?.late ? 0 : streak, standings } };
}

const boardCheckMs = 500;

/** Results come from other connections and blocks from another process, so it is the file that is watched. */
export function watchBoard(world: World, day: string, report: (event: Report) => void): () => void {
  let seen = world.player.leaderboardStamp(day);
  const timer = setInterval(() => {
    const stamp = world.player.leaderboardStamp(day);
    if (stamp === undefined || stamp === seen) return;
    seen = stamp;
    report(loadDay(world, day));
  }, boardCheckMs).unref();
  return () => clearInterval(timer);
}
