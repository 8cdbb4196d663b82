import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type KeyView, shownIn } from '../../../views/keys.js';
import { useSession } from '../../context.js';
import { innerWidth, windowStart } from '../../layout.js';
import { useRows } from '../list/use-rows.js';
import { Viewport } from '../list/viewport.js';
import { ChoiceList, choiceListWidth } from './choice-list.js';
import { type Highlight, useHighlight } from './use-highlight.js';

/** A list that takes the room there is, and keeps its highlight in sight. */
export function ScrollingChoices({
  choices,
  highlight,
}: {
  choices: readonly KeyView[];
  highlight: Highlight;
}): ReactElement {
  const { size } = useSession();
  const rows = useRows(choices.length);
  const start = windowStart(highlight.cursor, choices.length, rows.height);
  return (
    <Viewport
      rows={rows}
      width={Math.min(innerWidth(size), choiceListWidth(choices))}
      start={start}
      total={choices.length}
    >
      <ChoiceList
        choices={choices}
        cursor={highlight.cursor}
        isInSight={(index) => index >= start && index < start + rows.height}
        onMove={highlight.move}
      />
    </Viewport>
  );
}

type Props = {
  /** The command to start on, if not the first that is available. */
  readonly initial?: string;
  /** Draws what goes under the list, given the highlighted choice. */
  children?(highlighted: KeyView | undefined): ReactNode;
};

/** The key table's list, to pick from by arrows and Enter. */
export function Choices({ initial, children }: Props): ReactElement {
  const choices = shownIn(useSession().keys, 'list');
  const highlight = useHighlight(choices, initial);
  return (
    <>
      <ScrollingChoices choices={choices} highlight={highlight} />
      {children && (
        <Box flexDirection="column" flexShrink={0}>
          {children(highlight.choice)}
        </Box>
      )}
    </>
  );
}
