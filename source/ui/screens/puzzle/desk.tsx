// Where the parts of a puzzle go, while it is solved and afterwards.
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Fact } from '../../../solver/coach/facts.js';
import { adviceWidth, drawAdvice, wrapAdvice } from '../../components/baseball/advice.js';
import { cardSize } from '../../components/baseball/cards.js';
import { cluePanel } from '../../components/baseball/clue-list.js';
import { gridRows, type NotesCell, NotesGrid, NotesLegend } from '../../components/baseball/notes-grid.js';
import { Scroll } from '../../components/list.js';
import { centred, fill, Panel, panelEdges } from '../../components/panel.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isHuge, isLarge, isUpright, isWide, narrowest } from '../../layout.js';
import type { Style } from '../../theme.js';
import { PuzzleClues } from './clues.js';

export type Said = { readonly text: string; readonly style?: Style };

type Props = {
  readonly seen: SeenBoard;
  readonly pointed?: readonly number[];
  /** Cards, for a window with panels. */
  readonly top: ReactNode;
  /** One row under the cards, or else under the clues. */
  readonly status?: ReactNode;
  /** One row under the clues. */
  readonly entry?: ReactNode;
  /** A question, which replaces the cards, or in a small window the coach's words. */
  readonly question?: ReactNode;
  /** The cursor of the notes, while they are being edited. */
  readonly cursor?: NotesCell;
  /** The cells and digits of the notes to look at. */
  readonly highlighted?: readonly Fact[];
  /** Whether a hint has just marked the notes, which must then be in sight. */
  readonly hasMarked?: boolean;
  readonly saidTitle: string;
  readonly said: readonly Said[];
  /** Is called when ↓ is pressed with nothing more to read. */
  onPastEnd?(): void;
};

/** Rows that a small window keeps for what is said, before it gives any to the clues. */
const leastSaid = 4;
const questionRows = 6;

const rowsOf = (said: readonly Said[], width: number) => said.flatMap(({ text }) => wrapAdvice(text, width));

function Words({ said, width, cursor, question, onPastEnd }: Props & { width: number }): ReactElement {
  const gap = isLarge(useSession().size) ? [''] : [];
  const lines = said.flatMap(({ text, style }, index) => [
    ...(index > 0 ? gap : []),
    ...drawAdvice(wrapAdvice(text, width), style),
  ]);
  return (
    <Scroll
      key={said[0]?.text}
      {...{ lines, onPastEnd }}
      width={adviceWidth(rowsOf(said, width))}
      isPassive={Boolean(cursor || question)}
    />
  );
}

const fromTop = { justifyContent: 'flex-start', paddingTop: 1 } as const;

function SmallDesk(props: Props): ReactElement {
  const { seen, pointed, status, entry, question, cursor, highlighted, hasMarked, said } = props;
  const notes = <NotesGrid notes={seen.notes} rules={seen.rules} {...{ cursor, highlighted }} />;
  const { size } = useSession();
  const hasNotesBeside = isWide(size);
  const showsNotesBelow = cursor && !hasNotesBeside;
  // An upright window always shows the notes, so that they can be tapped.
  const staysOpen = isUpright(size) && !question;
  const showsMarks = (hasMarked || staysOpen) && !cursor && !hasNotesBeside;
  const wanted = said.length > 0 ? Math.max(leastSaid, rowsOf(said, innerWidth(size)).length) : 1;
  const forWords = showsMarks ? seen.size + 3 : wanted;
  const below = showsNotesBelow ? seen.size + 1 : question ? questionRows : forWords;
  // The border takes two rows, and in a narrow window the keys take a third.
  const rows = size.rows - (hasNotesBeside ? 2 : 3) - below - (entry ? 1 : 0);
  return (
    <Box flexDirection="column" {...centred} {...(isUpright(size) && fromTop)} height="100%">
      <Box columnGap={1} flexShrink={0}>
        <Box flexDirection="column" width={narrowest}>
          {(!showsMarks || rows >= Math.ceil(seen.clues.length / 3)) && (
            <PuzzleClues {...{ seen, pointed, rows }} />
          )}
          {entry}
          {!question && !showsNotesBelow && status}
          {question}
        </Box>
        {hasNotesBeside && notes}
      </Box>
      {(showsNotesBelow || showsMarks) && (
        <Box flexShrink={0} marginTop={staysOpen ? 1 : 0}>
          {notes}
        </Box>
      )}
      {(staysOpen || (cursor && size.rows > seen.clues.length + seen.size + 4)) && (
        <NotesLegend marginBottom={staysOpen ? 1 : 0} />
      )}
      {!showsNotesBelow && !question && <Words {...props} width={innerWidth(size)} />}
    </Box>
  );
}

export function Desk(props: Props): ReactElement {
  const { t, size } = useSession();
  if (!hasPanels(size)) return <SmallDesk {...props} />;

  const { seen, pointed, top, status, entry, question, cursor, highlighted, saidTitle } = props;
  const hasColumns = isLarge(size);
  const cardRows = cardSize(size).rows + (hasColumns ? 3 : 1);
  const column = cluePanel(size, hasColumns && !isHuge(size) ? 3 : 2);
  const rest = innerWidth(size) - column.width;
  const saidWidth = !hasColumns ? innerWidth(size) : isHuge(size) ? rest : Math.floor(rest / 2);
  const width = Math.min(saidWidth - panelEdges, 80);
  // The cards give way to a long hint, and then the border around it.
  const notesRows = gridRows(seen.rules, size) + (hasColumns ? 4 : 3);
  const above = !hasColumns ? Math.max(seen.clues.length + 3, notesRows) : isHuge(size) ? notesRows : 0;
  const spare = pointed ? size.rows - 4 - above - rowsOf(props.said, width).length : Infinity;
  const topRows = spare >= cardRows ? cardRows : 1;
  const words = (
    <Panel title={saidTitle} isBare={spare < 1 && !hasColumns} {...centred} {...fill}>
      <Words {...props} width={width} />
    </Panel>
  );
  return (
    <>
      <Box flexDirection="column" {...centred} height={topRows} flexShrink={0}>
        {question || (topRows > 1 && top)}
        {!question && status}
      </Box>
      <Box width="100%" {...(hasColumns ? fill : { flexShrink: 0 })}>
        <Panel title={t.coach.clues} {...column} justifyContent="center">
          <Box flexDirection="column">
            <PuzzleClues {...{ seen, pointed }} rows={size.rows - topRows - 5} mayBeBig={isHuge(size)} />
            <Box height={1}>{entry}</Box>
          </Box>
        </Panel>
        <Box flexDirection={isHuge(size) ? 'column' : 'row'} {...fill}>
          <Panel
            title=""
            isFocused={cursor !== undefined}
            paddingX={0}
            {...centred}
            {...(isHuge(size) ? { flexShrink: 0 } : fill)}
          >
            <NotesGrid notes={seen.notes} rules={seen.rules} {...{ cursor, highlighted }} />
            <NotesLegend marginTop={hasColumns ? 1 : 0} />
          </Panel>
          {hasColumns && words}
        </Box>
      </Box>
      {!hasColumns && (
        <Box width="100%" justifyContent="center" {...fill}>
          {words}
        </Box>
      )}
    </>
  );
}
