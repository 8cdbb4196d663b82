import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { canAfford, chanceCosts } from '../../../engines/baseball.js';
import type { SeenBoard } from '../../../machine/seen.js';
import { useSession } from '../../context.js';
import { isLarge, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { fill, Panel, Spare } from '../panel.js';
import { bigClueRows, bigCluesWidth } from './big-clues.js';
import { cluePanel } from './clue-list.js';
import { Legend } from './legend.js';
import { gridRows, NotesGrid, NotesLegend, type NotesProps } from './notes-grid.js';
import { RivalPanel } from './rival-panel.js';

type Props = {
  readonly seen: SeenBoard;
  readonly guesses: ReactNode;
  readonly grid: NotesProps;
  /** Whether the notes must be in sight, even in place of an opponent's guesses. */
  readonly needsNotes: boolean;
  /** The most rows that the panels can have. A long hint leaves few. */
  readonly rows: number;
  readonly aside?: ReactNode;
};

type EmptyRowsProps = { readonly digits: number; readonly isBig: boolean; readonly most?: number };

/** Dots for the guesses to come, as far down as the panel goes or the innings last. */
const EmptyRows = memo(function EmptyRows({ digits, isBig, most = Infinity }: EmptyRowsProps) {
  const rows = Math.min(useSession().size.rows, most * (isBig ? bigClueRows : 1));
  const dots = (isBig ? '  ·   ' : '· ').repeat(digits).trimEnd();
  const lines = Array.from({ length: rows }, (_, row) => (!isBig || row % bigClueRows === 2 ? dots : ''));
  return (
    <Box width={narrowest} paddingLeft={6} alignItems="flex-start" overflowY="hidden" {...fill}>
      <Text {...theme.muted}>{lines.join('\n')}</Text>
    </Box>
  );
});

const ChancePrices = memo(function ChancePrices({ points }: { points: number }): ReactElement {
  const { baseball } = useSession().t;
  return (
    <Box flexDirection="column" marginTop={1} flexShrink={0}>
      {(['reveal', 'updown', 'sum'] as const).map((chance) => (
        <Text key={chance} {...theme.muted}>
          <Text {...(canAfford(points, chance) && theme.chance)}>
            {'◆'.repeat(chanceCosts[chance]).padEnd(3)}
          </Text>
          {`${baseball.chances[chance]}\n   ${baseball.aboutChance[chance]}`}
        </Text>
      ))}
    </Box>
  );
});

/** The rows that the legend and the prices of chances take together. */
const legendAndPrices = 11;

/** The lower part of a roomy board. The guesses have the only lit panel, and the rest stands quietly beside it. */
export function BoardPanels({ seen, guesses, grid, needsNotes, rows: mostRows, aside }: Props): ReactElement {
  const { t, size } = useSession();
  const { rival, points } = seen;
  const hasThreeColumns = isLarge(size);
  const column = cluePanel(size, hasThreeColumns ? 3 : 2);
  const bigWidth = bigCluesWidth(seen, size);
  const hasChances = points !== undefined;

  const rivalPanel = rival && <RivalPanel seen={seen} rival={rival} />;
  const legend = (
    <Spare
      marginTop={mostRows > seen.size + 3 ? 1 : 0}
      justifyContent={hasThreeColumns ? 'flex-start' : 'center'}
    >
      {(rows) => (
        <Box flexDirection="column" flexShrink={0}>
          <Legend rows={rows} hasChances={hasChances} />
          {hasChances && hasThreeColumns && rows >= legendAndPrices && <ChancePrices points={points} />}
        </Box>
      )}
    </Spare>
  );
  const rowsOverGrid = mostRows - gridRows(seen.rules, size);
  const notes = rowsOverGrid >= 0 && (
    <Box
      flexDirection="column"
      alignItems="center"
      flexShrink={0}
      paddingTop={rowsOverGrid > 1 && (hasThreeColumns || !aside) ? 1 : 0}
    >
      <NotesGrid {...grid} />
      {rowsOverGrid > 0 && <NotesLegend marginTop={hasThreeColumns && rowsOverGrid > 2 ? 1 : 0} />}
    </Box>
  );
  const hasLeftColumn = hasThreeColumns && !rival;
  const hasNotes = hasThreeColumns || !rival || needsNotes;
  return (
    <Box width="100%" {...fill} minHeight={Math.min(seen.size + 3, mostRows)}>
      {hasLeftColumn && (
        <Box flexDirection="column" {...fill}>
          {aside ?? legend}
        </Box>
      )}
      <Panel
        title={rival ? t.baseball.you : t.baseball.guesses}
        badge={rival && t.baseball.seeksTheirs}
        isFocused={!grid.cursor}
        {...column}
        {...(bigWidth && {
          alignItems: 'flex-start',
          paddingX: Math.floor((column.width - 2 - bigWidth) / 2),
        })}
      >
        {guesses}
        <EmptyRows
          digits={seen.size}
          isBig={bigWidth !== undefined}
          most={seen.rules.innings && seen.rules.innings - seen.attempts - 1}
        />
      </Panel>
      {hasThreeColumns && rivalPanel}
      <Box flexDirection="column" {...fill}>
        {hasNotes ? notes : rivalPanel}
        {hasNotes && (hasLeftColumn ? aside && legend : (aside ?? legend))}
      </Box>
    </Box>
  );
}
