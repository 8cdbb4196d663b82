import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { SeenBoard } from '../../machine/seen.js';
import type { Asking } from '../../machine/state.js';
import { useSession } from '../context.js';
import { innerWidth, isTall, isWide, narrowest } from '../layout.js';
import { ChanceMenu } from '../screens/chance-menu.js';
import { theme } from '../theme.js';
import { ClueList, clueListWidth } from './clue-list.js';
import { GuessEntry } from './guess-entry.js';
import { NotesGrid } from './notes-grid.js';
import { Scoreboard } from './scoreboard.js';

export type BoardProps = { readonly seen: SeenBoard; readonly asking: Asking; readonly remaining?: number };

/** A baseball board, whatever it is asking. Its frame has a field while it asks for a guess. */
export function Board({ seen, asking, remaining }: BoardProps): ReactElement {
  const { t, size, send } = useSession();
  const [cursor, setCursor] = useState({ position: 1, digit: 1 });
  const [isGuessing, isNoting] = [asking.for === 'guess', asking.for === 'notes'];
  const notesAreBeside = isWide(size) && !seen.rival;
  const notes = <NotesGrid seen={seen} cursor={isNoting ? cursor : undefined} onMove={setCursor} />;
  const width = clueListWidth(seen, size);
  return (
    <Box flexDirection="column" alignItems="center" height="100%">
      {isTall(size) && innerWidth(size) >= narrowest + 4 && (
        <Box marginY={1} flexShrink={0}>
          <Scoreboard seen={seen} />
        </Box>
      )}
      <Box columnGap={6}>
        <Box flexDirection="column" width={width}>
          <ClueList
            seen={seen}
            width={width}
            isPassive={!isGuessing}
            onPastEnd={() => send({ type: 'command', command: 'actions' })}
          />
          <Box flexDirection="column" marginTop={isTall(size) && !isGuessing ? 1 : 0} flexShrink={0}>
            <GuessEntry seen={seen} remaining={remaining} isFocused={isGuessing} />
            {isNoting && !notesAreBeside && <Box paddingLeft={3}>{notes}</Box>}
            {!isGuessing && !isNoting && <ChanceMenu key={asking.for} seen={seen} asking={asking} />}
          </Box>
        </Box>
        {notesAreBeside && (
          <Box flexDirection="column" alignSelf="flex-start">
            <Text {...(isNoting ? theme.key : theme.muted)}>{t.baseball.notes}</Text>
            {notes}
          </Box>
        )}
      </Box>
    </Box>
  );
}
