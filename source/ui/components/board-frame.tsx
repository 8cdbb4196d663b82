import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { SeenBoard } from '../../machine/seen.js';
import type { Size } from '../../terminal/connection.js';
import { useSession } from '../context.js';
import { isTall, isWide, narrowest } from '../layout.js';
import { theme } from '../theme.js';
import { ClueList, clueListWidth } from './clue-list.js';
import type { Hint } from './edges.js';
import { GameFrame } from './game-frame.js';
import { type Cell, NotesGrid } from './notes-grid.js';
import { Scoreboard, scoreboardRows } from './scoreboard.js';

type Props = {
  readonly seen: SeenBoard;
  readonly hints: readonly Hint[];
  /** The question under the clues, and how many rows it takes. */
  readonly children?: ReactNode;
  readonly questionRows?: number;
  /** Given while a guess is being typed, when the arrows scroll the clues. */
  onPastEnd?(): void;
  /** Given while the notes are being marked. */
  readonly notesCursor?: Cell;
};

/** What stays in sight whatever a board is asking: the scoreboard, the clues and the notes. */
export function BoardFrame(props: Props): ReactElement {
  const { seen, hints, children, questionRows = 0, onPastEnd, notesCursor } = props;
  const { t, size } = useSession();
  const points = `${isWide(size) ? `${t.baseball.points} ` : ''}◆ ${seen.points}`;
  const notes = <NotesGrid seen={seen} cursor={notesCursor} />;

  function draw(room: Size): ReactElement {
    const hasScoreboard = isTall(room) && room.columns >= narrowest + 4;
    const notesAreBeside = isWide(room) && !seen.rival;
    const notesAreBelow = notesCursor && !notesAreBeside;
    const gap = isTall(room) && !onPastEnd ? 1 : 0;
    const taken =
      (hasScoreboard ? scoreboardRows + 2 : 0) + gap + (notesAreBelow ? seen.size + 1 : questionRows);
    const width = clueListWidth(seen, room);
    return (
      <Box flexDirection="column" alignItems="center" height={room.rows}>
        {hasScoreboard && (
          <Box marginY={1} flexShrink={0}>
            <Scoreboard seen={seen} />
          </Box>
        )}
        <Box columnGap={6}>
          <Box flexDirection="column" width={width}>
            <ClueList
              seen={seen}
              width={width}
              mostRows={room.rows - taken}
              isPassive={!onPastEnd}
              onPastEnd={onPastEnd}
            />
            <Box flexDirection="column" marginTop={gap} flexShrink={0}>
              {notesAreBelow ? <Box paddingLeft={3}>{notes}</Box> : children}
            </Box>
          </Box>
          {notesAreBeside && (
            <Box flexDirection="column">
              <Text>{(notesCursor ? theme.key : theme.muted)(t.baseball.notes)}</Text>
              {notes}
            </Box>
          )}
        </Box>
      </Box>
    );
  }

  return (
    <GameFrame
      seen={seen}
      badge={seen.rival ? undefined : points}
      hints={hints}
      escape={onPastEnd ? 'menu' : 'back'}
    >
      {draw}
    </GameFrame>
  );
}
