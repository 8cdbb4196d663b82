import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../machine/view.js';
import { BoardFrame } from '../components/board-frame.js';
import { GuessEntry } from '../components/guess-entry.js';
import { usePlay } from '../context.js';
import { useKeys } from '../hooks/use-keys.js';
import { isTall } from '../layout.js';
import { theme } from '../theme.js';

export function Board({ seen, remaining }: ViewOf<'board'>): ReactElement {
  const { t, size, send } = usePlay();
  useKeys({ tab: () => send({ type: 'tab' }) });
  const gap = isTall(size) ? 1 : 0;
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
        <Box flexDirection="column" marginTop={1}>
          <Text>
            <Text {...theme.strike}>●</Text> {t.baseball.lesson.strike}
          </Text>
          <Text>
            <Text {...theme.ball}>○</Text> {t.baseball.lesson.ball}
          </Text>
          <Text>
            <Text {...theme.key}>↓</Text> {t.baseball.lesson.more}
          </Text>
        </Box>
      )}
    </BoardFrame>
  );
}
