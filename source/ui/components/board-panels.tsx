import { Box, Text } from 'ink';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { canAfford, chanceCosts } from '../../engines/baseball.js';
import type { SeenBoard } from '../../machine/seen.js';
import { useSession } from '../context.js';
import { isLarge, narrowest } from '../layout.js';
import { theme } from '../theme.js';
import { Legend } from './legend.js';
import { Panel, panelEdges } from './panel.js';
import { RivalPanel } from './rival-panel.js';

type Props = {
  readonly seen: SeenBoard;
  readonly guesses: ReactNode;
  readonly notes: ReactNode;
  readonly isNoting: boolean;
  readonly aside?: ReactNode;
};

const growing = { flexGrow: 1, flexBasis: 0 } as const;
const centred = { alignItems: 'center', justifyContent: 'center' } as const;

function ChancePrices({ points }: { points: number }): ReactElement {
  const { baseball } = useSession().t;
  return (
    <Panel title={baseball.chance} badge={baseball.pointsLeft(points)} {...centred} {...growing}>
      <Box flexDirection="column">
        {(['reveal', 'updown', 'sum'] as const).map((chance) => (
          <Fragment key={chance}>
            <Text {...(!canAfford(points, chance) && theme.muted)}>
              <Text {...theme.chance}>{'◆'.repeat(chanceCosts[chance]).padEnd(3)}</Text>
              {baseball.chances[chance]}
            </Text>
            <Box paddingLeft={3}>
              <Text {...theme.muted}>{baseball.aboutChance[chance]}</Text>
            </Box>
          </Fragment>
        ))}
      </Box>
    </Panel>
  );
}

/** The lower part of a roomy board: the guesses, and beside them as much else as there is room for. */
export function BoardPanels({ seen, guesses, notes, isNoting, aside }: Props): ReactElement {
  const { t, size } = useSession();
  const { rival, points } = seen;
  const other = rival ? <RivalPanel seen={seen} rival={rival} /> : aside;
  const hasThreeColumns = isLarge(size);

  const legend = (
    <Panel title={t.baseball.legendTitle} {...centred} {...growing} overflowY="hidden">
      <Legend kinds={points === undefined ? ['strike', 'ball', 'out'] : ['strike', 'ball', 'out', 'chance']} />
    </Panel>
  );
  const notesPanel = (
    <Panel title={t.baseball.notes} isFocused={isNoting} {...centred} flexGrow={hasThreeColumns ? 1 : 0} flexShrink={0}>
      {notes}
    </Panel>
  );
  return (
    <Box width="100%" {...growing} minHeight={seen.size + 3}>
      {hasThreeColumns && !rival && (
        <Box flexDirection="column" {...growing}>
          {legend}
          {points !== undefined && !aside && <ChancePrices points={points} />}
        </Box>
      )}
      <Panel
        title={rival ? t.baseball.you : t.baseball.guesses}
        badge={rival && t.baseball.seeksTheirs}
        alignItems="center"
        minWidth={narrowest + panelEdges}
        {...growing}
      >
        {guesses}
      </Panel>
      {hasThreeColumns && rival && other}
      <Box flexDirection="column" {...growing}>
        {(hasThreeColumns || !rival || isNoting) && notesPanel}
        {hasThreeColumns ? aside : rival ? !isNoting && other : (aside ?? legend)}
      </Box>
    </Box>
  );
}
