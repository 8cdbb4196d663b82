// The guess being typed shows in the cards, the field and the status line. A digit renders only those three.

import { Box, Text } from 'ink';
import { createContext, type ReactElement, type ReactNode, use, useMemo } from 'react';
import { allowedDigits, joinDigits } from '../../../engines/baseball.js';
import type { SeenBoard } from '../../../machine/seen.js';
import { draftWarning } from '../../../views/baseball/questions.js';
import { describeReply } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { Field } from '../field/field.js';
import { type Draft, useDraft } from '../field/use-draft.js';
import { Label, Status } from '../text/text.js';
import { Cards, type Face } from './cards.js';

const DraftContext = createContext<Draft | undefined>(undefined);

type DraftProps = { readonly isFocused: boolean; readonly children: ReactNode };

export function GuessDraft({ isFocused, children }: DraftProps): ReactElement {
  return <DraftContext value={useDraft({ isFocused })}>{children}</DraftContext>;
}

/** For each position, the digit that a chance has shown to be there, if any. */
function digitsKnownFrom(clues: SeenBoard['clues'], size: number): (number | undefined)[] {
  const digits = Array<number | undefined>(size).fill(undefined);
  for (const clue of clues) {
    if (clue.kind === 'reveal') digits[clue.position - 1] = clue.digit;
    if (clue.kind === 'updown' && clue.answer === 'SAME') digits[clue.position - 1] = clue.number;
  }
  return digits;
}

export function GuessCards({ seen: { clues, size, rules } }: { seen: SeenBoard }): ReactElement {
  const knownDigits = useMemo(() => digitsKnownFrom(clues, size), [clues, size]);
  const draft = use(DraftContext);
  const typed = joinDigits(draft?.text ?? '');
  const faces = knownDigits.map((known, index): Face => {
    const character = typed[index];
    if (character) {
      const isAllowed = allowedDigits(rules).includes(character) && typed.indexOf(character) === index;
      if (!isAllowed) return { character: /\d/.test(character) ? character : '?', style: theme.out };
      return { character, style: draft?.isSelected ? theme.muted : theme.normal };
    }
    if (known) return { character: String(known), style: theme.chance };
    return { character: index === typed.length && draft?.isFocused ? '_' : ' ' };
  });
  return <Cards faces={faces} style={theme.accent} />;
}

function GuessField(): ReactNode {
  const draft = use(DraftContext);
  return draft && <Field draft={draft} />;
}

type RowProps = {
  readonly seen: SeenBoard;
  readonly remaining?: number;
  readonly label?: string;
  readonly width?: number;
};

/** The next row of the list of guesses, where the text is edited. */
export function GuessRow({
  seen,
  remaining,
  label = String(seen.attempts + 1),
  width = narrowest,
}: RowProps): ReactElement {
  const { t } = useSession();
  return (
    <Box width={width} flexShrink={0}>
      <Label>
        {label.padStart(3)}
        <Text {...theme.key}> ❯ </Text>
      </Label>
      <Box width={14} flexGrow={1}>
        <GuessField />
      </Box>
      {remaining !== undefined && <Text {...theme.muted}>{t.baseball.remaining(remaining)}</Text>}
    </Box>
  );
}

/** What is wrong with the draft, or else the last reply. */
export function GuessStatus({ seen, status }: { seen: SeenBoard; status?: string }): ReactElement {
  const { t } = useSession();
  const last = seen.clues.at(-1);
  const news =
    last?.kind === 'guess' ? describeReply(last.reply, seen.size, t) : t.baseball.prompt(seen.rules);
  const warning = draftWarning(use(DraftContext)?.text ?? '', seen, t);
  if (warning) return <Status style={theme.error}>{`! ${warning}`}</Status>;
  return <Status style={theme.heading}>{status ?? news}</Status>;
}
