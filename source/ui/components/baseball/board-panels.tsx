import { Box, Text } from 'ink';
import { Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { canAfford, chanceCosts } from '../../../engines/baseball.js';
import type { SeenBoard } from '../../../machine/seen.js';
import { useSession } from '../../context.js';
import { isLarge, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { centredPanel, cluePanel, Panel, sharing } from '../panel.js';
import { bigClueRows, bigCluesWidth } from './big-clues.js';
import { Legend } from './legend.js';
import { NotesGrid, type NotesProps } from './notes-grid.js';
import { RivalPanel } from './rival-panel.js';

type Props = {
  readonly seen: SeenBoard;
  readonly guesses: ReactNode;
  readonly grid: NotesProps;
  /** There is room for it under the notes. */
  readonly hasLegend: boolean;
  readonly aside?: ReactNode;
};

/** The rest of the scorecard, as far down as its panel goes. */
const EmptyRows = memo(function EmptyRows({
  digits,
  isBig,
}: {
  digits: number;
  isBig: boolean;
}): ReactElement {
  const { rows } = useSession().size;
  const dots = (isBig ? '  ·   ' : '· ').repeat(digits).trimEnd();
  const lines = Array.from({ length: rows }, (_, row) => (!isBig || row % bigClueRows === 2 ? dots : ''));
  return (
    <Box width={narrowest} paddingLeft={6} alignItems="flex-start" overflowY="hidden" {...sharing}>
      <Text {...theme.muted}>{lines.join('\n')}</Text>
    </Box>
  );
});

const ChancePrices = memo(function ChancePrices({ points }: { points: number }): ReactElement {
  const { baseball } = useSession().t;
  return (
    <Panel title={baseball.chance} badge={baseball.pointsLeft(points)} {...centredPanel} {...sharing}>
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
});

const LegendPanel = memo(function LegendPanel({ hasChances }: { hasChances: boolean }): ReactElement {
  return (
    <Panel title={useSession().t.baseball.legendTitle} {...centredPanel} {...sharing}>
      <Legend kinds={hasChances ? ['strike', 'ball', 'out', 'chance'] : ['strike', 'ball', 'out']} />
    </Panel>
  );
});

const NotesPanel = memo(function NotesPanel({
  grows,
  ...grid
}: NotesProps & { grows: boolean }): ReactElement {
  const { baseball } = useSession().t;
  return (
    <Panel
      title={baseball.notes}
      badge={baseball.notesRows}
      isFocused={grid.cursor !== undefined}
      {...centredPanel}
      flexGrow={grows ? 1 : 0}
      flexShrink={0}
    >
      <NotesGrid {...grid} />
    </Panel>
  );
});

/** The lower part of a roomy board: the guesses, and beside them as much else as there is room for. */
export function BoardPanels({ seen, guesses, grid, hasLegend, aside }: Props): ReactElement {
  const { t, size } = useSession();
  const { rival, points } = seen;
  const other = rival ? <RivalPanel seen={seen} rival={rival} /> : aside;
  const hasThreeColumns = isLarge(size);

  const column = cluePanel(size, hasThreeColumns ? 3 : 2);
  const bigWidth = bigCluesWidth(seen, size);

  const legend = <LegendPanel hasChances={points !== undefined} />;
  const isNoting = grid.cursor !== undefined;
  const notesPanel = (
    <NotesPanel {...grid} grows={hasThreeColumns || (!aside && (rival !== undefined || !hasLegend))} />
  );
  return (
    <Box width="100%" {...sharing} minHeight={seen.size + 3}>
      {hasThreeColumns && !rival && (
        <Box flexDirection="column" {...sharing}>
          {aside ?? legend}
          {points !== undefined && !aside && <ChancePrices points={points} />}
        </Box>
      )}
      <Panel
        title={rival ? t.baseball.you : t.baseball.guesses}
        badge={rival && t.baseball.seeksTheirs}
        {...column}
        {...(bigWidth && {
          alignItems: 'flex-start',
          paddingX: Math.floor((Number(column.width) - 2 - bigWidth) / 2),
        })}
      >
        {guesses}
        <EmptyRows digits={seen.size} isBig={bigWidth !== undefined} />
      </Panel>
      {hasThreeColumns && rival && other}
      <Box flexDirection="column" {...sharing}>
        {(hasThreeColumns || !rival || isNoting) && notesPanel}
        {hasThreeColumns
          ? rival
            ? aside
            : aside && legend
          : rival
            ? !isNoting && other
            : (aside ?? (hasLegend && legend))}
      </Box>
    </Box>
  );
}
