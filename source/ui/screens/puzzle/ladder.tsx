import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { cleanToRise, type PuzzleStanding, puzzleLevels } from '../../../engines/puzzle.js';
import { useSession } from '../../context.js';
import { padded, widthOf } from '../../layout.js';
import { theme } from '../../theme.js';

/** The levels, hardest on top, with a star for each clean solve that has led up them. */
export function Ladder({ standing }: { standing: PuzzleStanding }): ReactElement {
  const { coach } = useSession().t;
  const width = widthOf(Object.values(coach.levels));
  const reached = puzzleLevels.indexOf(standing.level);
  const rungs = puzzleLevels.map((level, rung) => {
    const stars = rung < reached ? cleanToRise : rung === reached ? Math.min(standing.clean, cleanToRise) : 0;
    return (
      <Text key={level} {...(rung === reached ? theme.heading : theme.muted)}>
        {rung === reached ? '❯' : ' '} {padded(coach.levels[level], width)}{' '}
        <Text {...theme.strike}>{'★ '.repeat(stars)}</Text>
        {'· '.repeat(cleanToRise - stars)}
      </Text>
    );
  });
  return (
    <Box flexDirection="column" justifyContent="center" flexShrink={0}>
      <Text {...theme.muted}>{`  ${coach.yourLevel}`}</Text>
      {rungs.reverse()}
    </Box>
  );
}
