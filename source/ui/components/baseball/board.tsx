import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Asking } from '../../../machine/state.js';
import type { Coaching } from '../../../views/baseball/board.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isTall, isUpright, isWide, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { centred, Spare } from '../panel.js';
import { Label } from '../text/text.js';
import { AdvicePanel, useAdviceRoom } from './advice.js';
import { BoardPanels } from './board-panels.js';
import { cardScale } from './cards.js';
import { ChanceMenu } from './chance-menu.js';
import { ClueList } from './clue-list.js';
import { GuessCards, GuessDraft, GuessRow, GuessStatus } from './guess-entry.js';
import { Legend } from './legend.js';
import { gridRows, NotesGrid, NotesLegend, useNotesCursor } from './notes-grid.js';
import { Closeness } from './rival-panel.js';
import { Scoreboard } from './scoreboard.js';

export type BoardProps = Coaching & {
  readonly seen: SeenBoard;
  readonly asking: Asking;
  readonly remaining?: number;
  /** A line of at most 36 columns, shown in place of the last reply. */
  readonly status?: string;
  /** A `Panel` for the side, where the window has room for panels. It should grow and shrink. */
  readonly aside?: ReactNode;
};

/** A baseball board with its current question. Its frame needs `hasField` while it asks for a guess. */
export function Board(props: BoardProps): ReactElement {
  const { seen, asking, remaining, status, advice, pointed, highlighted, hasMarked, aside } = props;
  const { view, t, size, send } = useSession();
  const [isGuessing, isNoting] = [asking.for === 'guess', asking.for === 'notes'];
  const isRoomy = hasPanels(size);
  const room = useAdviceRoom(seen, props);
  const openActions = (): void => send({ type: 'command', command: 'actions' });

  const question = !isGuessing && !isNoting && <ChanceMenu key={asking.for} seen={seen} asking={asking} />;
  const cards = (
    <Box columnGap={isRoomy ? 2 : 3} flexShrink={0}>
      <GuessCards seen={seen} />
      <Scoreboard seen={seen} />
    </Box>
  );
  const guesses = (
    <>
      <ClueList
        seen={seen}
        pointed={pointed}
        isPaired={!isRoomy}
        isPassive={!isGuessing || room.isCut}
        onPastEnd={openActions}
      />
      {isGuessing && <GuessRow seen={seen} remaining={remaining} />}
    </>
  );
  const news = room.hasStatus && <GuessStatus seen={seen} status={status} />;
  const hint = advice && !question && (
    <AdvicePanel rows={room.rows} isPassive={!isGuessing || !room.isCut} onPastEnd={openActions}>
      {advice}
    </AdvicePanel>
  );
  const cursor = useNotesCursor(seen.rules, isNoting);
  const grid = { notes: seen.notes, rules: seen.rules, cursor, highlighted };

  if (isRoomy) {
    return (
      <GuessDraft isFocused={isGuessing}>
        <Box
          flexDirection="column"
          {...centred}
          width="100%"
          minHeight={room.hasCards && cardScale(size) === 2 ? 16 : 7}
          flexShrink={question ? 1 : 0}
        >
          {question || (room.hasCards && cards)}
          {!question && news}
          {hint}
        </Box>
        <BoardPanels
          {...{ seen, guesses, grid, aside }}
          rows={room.left}
          needsNotes={isNoting || pointed !== undefined}
        />
      </GuessDraft>
    );
  }

  const notesAreBeside = isWide(size) && !seen.rival;
  const notesRows = gridRows(seen.rules, size) + 1;
  // The rows that the guesses leave go to the notes, once there is a reason to look at them, and then to the legend.
  function extras(rows: number): ReactElement {
    const wantsNotes = (isTall(size) || seen.notes !== '') && rows > notesRows;
    const hasNotes = !notesAreBeside && (isNoting || hasMarked || wantsNotes);
    const hasMore = isGuessing && seen.clues.length === 0 && rows > 3;
    const gap = isUpright(size) && rows > notesRows ? 1 : 0;
    const free = rows - (hasNotes ? notesRows + 1 + gap : 0) - Number(hasMore) - 1;
    // A short window explains only strikes and balls, and only until the first reply has been read.
    const left = isTall(size) ? free : Math.min(free, seen.clues.length <= 1 && !hasNotice ? 2 : 0);
    return (
      <>
        {hasMore && <Label style={theme.muted} width={narrowest}>{`↓ ${t.baseball.moreActions}`}</Label>}
        <Box flexGrow={1} alignItems="center" flexShrink={0}>
          {!question && <Legend rows={left} hasChances={seen.points !== undefined} />}
        </Box>
        {hasNotes && (
          <Box flexDirection="column" alignItems="center" flexShrink={0} marginBottom={gap}>
            <NotesGrid {...grid} />
            {(isNoting || rows >= notesRows) && <NotesLegend />}
          </Box>
        )}
      </>
    );
  }
  // A notice takes the room of the advice, until the next key clears it.
  const hasNotice = view.notice !== undefined && view.notice.kind !== 'refused';
  const rivalLeft = seen.rival?.remaining;
  return (
    <GuessDraft isFocused={isGuessing}>
      <Box flexDirection="column" alignItems="center" height="100%">
        {isTall(size) && innerWidth(size) >= narrowest + 4 && room.rows <= (isUpright(size) ? 6 : 1) && (
          <Box marginY={1} flexShrink={0}>
            {cards}
          </Box>
        )}
        <Box columnGap={1}>
          <Box flexDirection="column" width={narrowest}>
            {guesses}
            {isGuessing && news}
            {isGuessing && !pointed && rivalLeft !== undefined && (
              <Closeness rules={seen.rules} remaining={rivalLeft} />
            )}
            {question && isUpright(size) && <Box height={1} />}
            {question}
          </Box>
          {notesAreBeside && (
            <Box flexShrink={0}>
              <NotesGrid {...grid} />
            </Box>
          )}
        </Box>
        {notesAreBeside && isNoting && <NotesLegend alignSelf="flex-end" />}
        {(!isNoting || notesAreBeside) && !hasNotice && hint}
        <Spare minHeight={notesAreBeside ? 0 : isNoting ? notesRows : hasMarked ? notesRows - 1 : 0}>
          {extras}
        </Spare>
      </Box>
    </GuessDraft>
  );
}
