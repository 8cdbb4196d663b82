import { Box, Text } from 'ink';
import { Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { canAfford, chanceCosts } from '../../../engines/baseball.js';
import type { SeenBoard } from '../../../machine/seen.js';
import { useSession } from '../../context.js';
import { isLarge, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { centred, fill, Panel } from '../panel.js';
import { Label } from '../text/text.js';
import { bigClueRows, bigCluesWidth } from './big-clues.js';
import { cluePanel } from './clue-list.js';
import { Legend } from './legend.js';
import { NotesPanel, type NotesProps } from './notes-grid.js';
import { RivalPanel } from './rival-panel.js';

type Props = {
  readonly seen: SeenBoard;
  readonly guesses: ReactNode;
  readonly grid: NotesProps;
  /** Whether the legend fits under the notes. */
  readonly hasLegend: boolean;
  readonly aside?: ReactNode;
};

const replies = ['strike', 'ball', 'out'] as const;
const repliesAndChance = [...replies, 'chance'] as const;

/** Dots for the guesses to come, as far down as the panel goes. */
const EmptyRows = memo(function EmptyRows({ digits, isBig }: { digits: number; isBig: boolean }) {
  const { rows } = useSession().size;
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
    <Panel title={baseball.chance} badge={baseball.pointsLeft(points)} {...centred} {...fill}>
      <Box flexDirection="column">
        {(['reveal', 'updown', 'sum'] as const).map((chance) => (
          <Fragment key={chance}>
            <Text {...(!canAfford(points, chance) && theme.muted)}>
              <Text {...theme.chance}>{'◆'.repeat(chanceCosts[chance]).padEnd(3)}</Text>
              {baseball.chances[chance]}
            </Text>
            <Label paddingLeft={3} style={theme.muted}>
              {baseball.aboutChance[chance]}
            </Label>
          </Fragment>
        ))}
      </Box>
    </Panel>
  );
});

/** The lower part of a roomy board: the guesses, and beside them as much else as there is room for. */
export function BoardPanels({ seen, guesses, grid, hasLegend, aside }: Props): ReactElement {
  const { t, size } = useSession();
  const { rival, points } = seen;
  const rivalPanel = rival && <RivalPanel seen={seen} rival={rival} />;
  const hasThreeColumns = isLarge(size);

  const column = cluePanel(size, hasThreeColumns ? 3 : 2);
  const bigWidth = bigCluesWidth(seen, size);

  const legend = (
    <Panel title={t.baseball.legendTitle} {...centred} {...fill}>
      <Legend kinds={points === undefined ? replies : repliesAndChance} />
    </Panel>
  );
  const isNoting = grid.cursor !== undefined;
  // In two columns the opponent's guesses take the place of the notes, until the notes are edited.
  const hasNotes = hasThreeColumns || !rival || isNoting;
  const notesGrow = hasThreeColumns || (!aside && (rival || !hasLegend));
  const underNotes = hasThreeColumns
    ? aside && (rival ? aside : legend)
    : !rival && (aside ?? (hasLegend && legend));
  return (
    <Box width="100%" {...fill} minHeight={seen.size + 3}>
      {hasThreeColumns && !rival && (
        <Box flexDirection="column" {...fill}>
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
          paddingX: Math.floor((column.width - 2 - bigWidth) / 2),
        })}
      >
        {guesses}
        <EmptyRows digits={seen.size} isBig={bigWidth !== undefined} />
      </Panel>
      {hasThreeColumns && rivalPanel}
      <Box flexDirection="column" {...fill}>
        {hasNotes ? <NotesPanel grid={grid} flexGrow={notesGrow ? 1 : 0} flexShrink={0} /> : rivalPanel}
        {underNotes}
      </Box>
    </Box>
  );
}
