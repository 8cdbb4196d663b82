import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../machine/seen.js';
import { describeReply } from '../../views/captions.js';
import { draftWarning } from '../../views/questions.js';
import { useSession } from '../context.js';
import { useDraft } from '../hooks/use-draft.js';
import { isTall, narrowest } from '../layout.js';
import { theme } from '../theme.js';
import { Field } from './field.js';
import { Status } from './status.js';

type Props = { readonly seen: SeenBoard; readonly remaining?: number; readonly isFocused: boolean };

/** The guess being typed, and a line about it. The draft lives here, so a digit redraws nothing else. */
export function GuessEntry({ seen, remaining, isFocused }: Props): ReactElement | null {
  const { t, size } = useSession();
  const draft = useDraft({ isFocused });
  if (!isFocused) return null;

  const warning = draftWarning(draft.text, seen, t);
  const last = seen.clues.at(-1);
  const news =
    last?.kind === 'guess' ? describeReply(last.reply, seen.size, t) : t.baseball.prompt(seen.size);
  const { strike, ball, more } = t.baseball.lesson;
  return (
    <Box flexDirection="column" width={narrowest}>
      <Box marginBottom={isTall(size) ? 1 : 0}>
        <Box flexShrink={0}>
          <Text>{String(seen.attempts + 1).padStart(3)}</Text>
          <Text {...theme.key}> ❯ </Text>
        </Box>
        <Box width={14} flexGrow={1}>
          <Field draft={draft} />
        </Box>
        {remaining !== undefined && <Text {...theme.accent}>{t.baseball.remaining(remaining)}</Text>}
      </Box>
      {warning ? <Status style={theme.error}>{`! ${warning}`}</Status> : <Status>{news}</Status>}
      {!last && (
        <Box flexDirection="column" marginTop={1}>
          <Text>
            <Text {...theme.strike}>●</Text> {strike}
          </Text>
          <Text>
            <Text {...theme.ball}>○</Text> {ball}
          </Text>
          <Text>
            <Text {...theme.key}>↓</Text> {more}
          </Text>
        </Box>
      )}
    </Box>
  );
}
