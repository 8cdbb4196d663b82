import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { PuzzleView } from '../../../views/puzzle.js';
import { ChanceMenu } from '../../components/baseball/chance-menu.js';
import { GuessCards, GuessDraft, GuessRow, GuessStatus } from '../../components/baseball/guess-entry.js';
import { useNotesCursor } from '../../components/baseball/notes-grid.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { Paragraph } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { hasPanels } from '../../layout.js';
import { theme } from '../../theme.js';
import { Desk } from './desk.js';
import { Ladder } from './ladder.js';

function Solving(board: NonNullable<PuzzleView['board']>): ReactElement {
  const { seen, asking, advice, pointed, highlighted, hasMarked, standing, progress } = board;
  const { t, view, size, send } = useSession();
  const [isAnswering, isNoting] = [asking.for === 'guess', asking.for === 'notes'];
  const cursor = useNotesCursor(seen.rules, isNoting);
  const isRoomy = hasPanels(size);
  const idle = isRoomy
    ? [
        { text: t.coach.task, style: theme.heading },
        { text: progress },
        { text: t.coach.clean, style: theme.muted },
      ]
    : [];
  const showsStatus = isRoomy || !advice || view.notice?.kind === 'refused';
  return (
    <GuessDraft isFocused={isAnswering}>
      <Desk
        {...{ seen, pointed, highlighted, hasMarked, cursor }}
        top={
          <Box columnGap={3}>
            <GuessCards seen={seen} />
            <Ladder standing={standing} />
          </Box>
        }
        status={
          showsStatus && <GuessStatus seen={seen} status={isRoomy ? t.coach.ask(seen.size) : t.coach.task} />
        }
        entry={isAnswering && <GuessRow seen={seen} label="?" />}
        question={!isAnswering && !isNoting && <ChanceMenu key={asking.for} seen={seen} asking={asking} />}
        saidTitle={t.coach.title}
        said={advice ? [{ text: advice }] : idle}
        onPastEnd={isAnswering ? () => send({ type: 'command', command: 'actions' }) : undefined}
      />
    </GuessDraft>
  );
}

export function PuzzleScreen({ board }: PuzzleView): ReactElement {
  const { t } = useSession();
  return (
    <ScreenFrame title={board?.title ?? t.coach.puzzle} isFull hasField={board?.asking.for === 'guess'}>
      {board ? (
        <Solving key={board.seen.id} {...board} />
      ) : (
        <Paragraph style={theme.muted}>{t.coach.making}</Paragraph>
      )}
    </ScreenFrame>
  );
}
