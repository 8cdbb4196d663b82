import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { BoardFrame } from '../components/board-frame.js';
import { GuessEntry } from '../components/guess-entry.js';
import { useSession } from '../context.js';
import { useKeys } from '../hooks/use-keys.js';
import { isTall } from '../layout.js';
import { theme } from '../theme.js';

export function Board({ seen, remaining }: ViewOf<'board'>): ReactElement {
  const { t, size, send } = useSession();
  useKeys({ tab: () => send({ type: 'tab' }) });
  const gap = isTall(size) ? 1 : 0;
  const { strike, ball, more } = t.baseball.lesson;
  const hints = [
    { keys: 'Enter', does: t.keys.guess, isSpare: true },
    ...(seen.rival ? [] : [{ keys: 'c', does: t.keys.chance }]),
    { keys: 'Tab', does: t.keys.notes },
    { keys: 'g', does: t.keys.giveUp },
  ];
  return (
    <BoardFrame seen={seen} hints={hints} questionRows={2 + gap} onPastEnd={() => send({ type: 'actions' })}>
      <GuessEntry seen={seen} remaining={remaining} gap={gap} />
      {seen.clues.length === 0 && (
        <Box marginTop={1}>
          <Text>{`${theme.strike('●')} ${strike}\n${theme.ball('○')} ${ball}\n${theme.key('↓')} ${more}`}</Text>
        </Box>
      )}
    </BoardFrame>
  );
}
