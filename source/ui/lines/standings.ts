import stringWidth from 'string-width';
import type { DayResult } from '../../machine/state.js';
import type { Messages } from '../../text/index.js';
import { describeStanding } from '../../views/captions.js';
import { padded, wrap } from '../layout.js';
import { paint, theme } from '../theme.js';

/** The streak and the leaderboard of a daily puzzle. */
export function dayLines({ streak, standings }: DayResult, width: number, t: Messages): string[] {
  const board = standings.flatMap((standing) => {
    const [who, score] = describeStanding(standing, t);
    const line = `${padded(who, width - stringWidth(score) - 1)} ${score}`;
    return wrap(line, width, standing.you ? theme.heading : theme.normal);
  });
  return [
    ...(streak > 0 ? [`${paint(theme.strike, '★')} ${t.games.streak(streak)}`] : []),
    ...(board.length > 0 ? [paint(theme.key, t.games.leaderboard), ...board] : []),
    paint(theme.muted, t.games.tomorrow),
  ];
}
