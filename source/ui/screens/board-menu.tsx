import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../machine/seen.js';
import type { Choice } from '../../views/choices.js';
import { BoardFrame } from '../components/board-frame.js';
import { Choices } from '../components/choices.js';
import { pickingHints } from '../components/hints.js';
import { Status } from '../components/status.js';
import { useSession } from '../context.js';
import { theme } from '../theme.js';

type Props = { readonly seen: SeenBoard; readonly question: string; readonly choices: readonly Choice[] };

/** A list under the clues: the chance menu, the board's actions, or whether to give up. */
export function BoardMenu({ seen, question, choices }: Props): ReactElement {
  const { t } = useSession();
  const initial = choices.find(({ unavailable }) => !unavailable)?.key;
  return (
    <BoardFrame seen={seen} hints={pickingHints(t)} questionRows={choices.length + 2}>
      <Text>{theme.heading(question)}</Text>
      <Choices choices={choices} mostRows={choices.length} initial={initial}>
        {(choice) => <Status>{choice?.about}</Status>}
      </Choices>
    </BoardFrame>
  );
}
