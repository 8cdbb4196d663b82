import type { Overview } from '../machine/records.js';
import { dayOf } from './calendar.js';
import type { World } from './world.js';

const mostSkills = 60;

export function loadOverview({ player, now, dailySecret }: World): Overview {
  const today = dayOf(now());
  return {
    daily: { today, streak: player.daily(today, dailySecret(today)).streak, days: player.playedDays() },
    rivalries: player.rivalries(),
    skills: player.recentSkills(mostSkills),
    puzzles: player.puzzleProgress(),
  };
}
