import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { RaceProjection } from '../../../engines/rooms/projection.js';
import type { Size } from '../../../terminal/connection.js';
import { Confetti } from '../../components/confetti.js';
import { useSession } from '../../context.js';
import { fitNames, innerWidth, isLarge } from '../../layout.js';
import { theme } from '../../theme.js';

const stepWidth = 18;
const styles = [theme.strike, theme.glass, theme.chance];

const stepRows = (place: number, size: Size): number => (4 - place) * (isLarge(size) ? 2 : 1);

export const podiumRows = (size: Size): number => stepRows(1, size) + 3;

/** The best three of a finished race, the winner in the middle. Equal places stand equally high. */
export function Podium({ race }: { race: RaceProjection }): ReactElement {
  const { size } = useSession();
  const [first, second, third] = race.players.filter(({ solved }) => solved > 0);
  const steps = [second, first, third].filter((racer) => racer !== undefined);
  const fit = fitNames(
    steps.map(({ name }) => name),
    stepWidth,
  );
  const height = podiumRows(size);
  const beside = Math.floor((innerWidth(size) - steps.length * (stepWidth + 1) - 1) / 2);
  return (
    <Box columnGap={1} height={height} alignItems="flex-end" flexShrink={0}>
      <Confetti width={beside} height={height} />
      {steps.map(({ seat, name, place }) => {
        const half = '█'.repeat(stepWidth / 2 - 2);
        const below = `\n${'█'.repeat(stepWidth)}`.repeat(stepRows(place, size) - 1);
        const style = styles[place - 1];
        return (
          <Box key={seat} flexDirection="column" alignItems="center" width={stepWidth}>
            <Text {...theme.heading}>{fit(name)}</Text>
            <Text>{place === 1 ? '\\o/' : '/o\\'}</Text>
            <Text>
              <Text {...style}>{half}</Text> {place}. <Text {...style}>{half + below}</Text>
            </Text>
          </Box>
        );
      })}
      <Confetti width={beside} height={height} offset={beside} />
    </Box>
  );
}
