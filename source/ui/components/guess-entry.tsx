import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { joinDigits, repeatedDigit } from '../../engines/baseball.js';
import type { SeenBoard } from '../../machine/seen.js';
import type { Messages } from '../../text/index.js';
import { describeReply } from '../../views/captions.js';
import { useSession } from '../context.js';
import { useField } from '../hooks/use-field.js';
import { narrowest } from '../layout.js';
import { theme } from '../theme.js';
import { Status } from './status.js';

function warnOf(text: string, { clues, size }: SeenBoard, { baseball }: Messages): string | undefined {
  const twice = repeatedDigit(text);
  if (twice) return baseball.twice(twice);
  const guess = joinDigits(text);
  if (guess.length !== size) return undefined;
  const earlier = clues.filter((clue) => clue.kind === 'guess').findIndex((clue) => clue.guess === guess);
  return earlier < 0 ? undefined : baseball.tried(earlier + 1);
}

type Props = { readonly seen: SeenBoard; readonly remaining?: number; readonly gap: number };

/** The guess being typed, and a line about it. The draft lives here, so a digit redraws nothing else. */
export function GuessEntry({ seen, remaining, gap }: Props): ReactElement {
  const { t } = useSession();
  const { text, field } = useField({ id: seen.id, hotkeys: 'cg' });
  const warning = warnOf(text, seen, t);
  const last = seen.clues.at(-1);
  const news =
    last?.kind === 'guess' ? describeReply(last.reply, seen.size, t) : t.baseball.prompt(seen.size);
  return (
    <Box flexDirection="column" rowGap={gap} width={narrowest}>
      <Box justifyContent="space-between">
        <Text>
          {String(seen.attempts + 1).padStart(3) + theme.key(' ❯ ')}
          {field}
        </Text>
        {remaining !== undefined && <Text>{theme.accent(t.baseball.remaining(remaining))}</Text>}
      </Box>
      <Status>{warning ? theme.error(`! ${warning}`) : news}</Status>
    </Box>
  );
}
