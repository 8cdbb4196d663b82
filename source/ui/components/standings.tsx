import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { describeStanding } from '../../machine/captions.js';
import type { DayResult } from '../../machine/state.js';
import type { Text as Words } from '../../text/index.js';
import { padded } from '../layout.js';
import { theme } from '../theme.js';
import { prose } from './prose.js';

/** The streak and the leaderboard of a daily puzzle. */
export function dayRows({ streak, standings }: DayResult, width: number, t: Words): ReactElement[] {
  const rows = standings.flatMap((standing) => {
    const [rank, name, score] = describeStanding(standing, t);
    const line = `${padded(`${rank} ${name}`, width - stringWidth(score) - 1)} ${score}`;
    return prose(line, width, standing.you ? theme.heading : {});
  });
  return [
    <Text key="streak">
      <Text {...theme.strike}>★</Text> {t.games.streak(streak)}
    </Text>,
    ...(rows.length > 0 ? prose(t.games.leaderboard, width, theme.key) : []),
    ...rows,
    ...prose(t.games.tomorrow, width, theme.muted),
  ];
}
