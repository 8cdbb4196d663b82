import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Asking } from '../../../machine/state.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isTall, isWide, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { centred } from '../panel.js';
import { AdvicePanel, adviceRows, isLongAdvice } from './advice.js';
import { BoardPanels } from './board-panels.js';
import { cardScale } from './cards.js';
import { ChanceMenu } from './chance-menu.js';
import { ClueList } from './clue-list.js';
import { GuessCards, GuessDraft, GuessRow, GuessStatus } from './guess-entry.js';
import { Legend } from './legend.js';
import { NotesGrid, useNotesCursor } from './notes-grid.js';
import { Closeness } from './rival-panel.js';
import { Scoreboard } from './scoreboard.js';

export type BoardProps = {
  readonly seen: SeenBoard;
  readonly asking: Asking;
  readonly remaining?: number;
  /** A line of at most 36 columns, shown in place of the last reply. */
  readonly status?: string;
  /** A sentence or a few, such as a hint. */
  readonly advice?: string;
  /** The clues to look at, by their index. */
  readonly pointed?: readonly number[];
  /** A `Panel` for the side, where the window has room for panels. It should grow and shrink. */
  readonly aside?: ReactNode;
};

/** A baseball board with its current question. Its frame needs `hasField` while it asks for a guess. */
export function Board({ seen, asking, remaining, status, advice, pointed, aside }: BoardProps): ReactElement {
  const { view, t, size, send } = useSession();
  const [isGuessing, isNoting] = [asking.for === 'guess', asking.for === 'notes'];
  const isRoomy = hasPanels(size);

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
        isPassive={!isGuessing || (advice !== undefined && isLongAdvice(advice, size))}
        onPastEnd={() => send({ type: 'command', command: 'actions' })}
      />
      {isGuessing && <GuessRow seen={seen} remaining={remaining} />}
    </>
  );
  const news = <GuessStatus seen={seen} status={status} />;
  const hint = advice && !question && <AdvicePanel isPassive={!isGuessing}>{advice}</AdvicePanel>;
  const grid = { notes: seen.notes, rules: seen.rules, cursor: useNotesCursor(seen.rules, isNoting) };

  if (isRoomy) {
    const hasLegend =
      asking.for !== 'action' && size.rows - (advice ? adviceRows(advice, size) : 0) >= seen.size + 18;
    return (
      <GuessDraft isFocused={isGuessing}>
        <Box
          flexDirection="column"
          {...centred}
          width="100%"
          minHeight={cardScale(size) === 2 ? 16 : 7}
          flexShrink={question ? 1 : 0}
        >
          {question || cards}
          {!question && news}
          {hint}
        </Box>
        <BoardPanels {...{ seen, guesses, grid, aside }} hasLegend={hasLegend} />
      </GuessDraft>
    );
  }

  const notes = <NotesGrid {...grid} />;
  const notesAreBeside = isWide(size) && !seen.rival;
  // A notice takes the room of the advice, until the next key clears it.
  const hasNotice = view.notice !== undefined && view.notice.kind !== 'refused';
  const rivalLeft = seen.rival?.remaining;
  return (
    <GuessDraft isFocused={isGuessing}>
      <Box flexDirection="column" alignItems="center" height="100%">
        {isTall(size) && innerWidth(size) >= narrowest + 4 && !advice && (
          <Box marginY={1} flexShrink={0}>
            {cards}
          </Box>
        )}
        <Box columnGap={6}>
          <Box flexDirection="column" width={narrowest}>
            {guesses}
            <Box flexDirection="column" flexShrink={0}>
              {isGuessing && news}
              {isGuessing && rivalLeft !== undefined && (
                <Closeness rules={seen.rules} remaining={rivalLeft} />
              )}
              {isNoting && !notesAreBeside && <Box paddingLeft={3}>{notes}</Box>}
              {isGuessing && seen.clues.length === 0 && (!advice || adviceRows(advice, size) === 1) && (
                <Box flexDirection="column" marginTop={1}>
                  <Legend kinds={['strike', 'ball']} />
                  <Text>
                    <Text {...theme.key}>↓</Text> {t.baseball.moreActions}
                  </Text>
                </Box>
              )}
            </Box>
            {question}
          </Box>
          {notesAreBeside && (
            <Box flexDirection="column" alignSelf="flex-start">
              <Text {...(isNoting ? theme.key : theme.muted)}>{t.baseball.notes}</Text>
              {notes}
            </Box>
          )}
        </Box>
        {(!isNoting || notesAreBeside) && !hasNotice && hint}
      </Box>
    </GuessDraft>
  );
}
