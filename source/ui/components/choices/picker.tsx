import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { shownIn } from '../../../views/keys.js';
import { useSession } from '../../context.js';
import { fitNames, hasPanels, isTall, maxNameWidth, readableWidth, wrap } from '../../layout.js';
import { theme } from '../../theme.js';
import { ScreenFrame } from '../frame/frame.js';
import { Panel, questionPanel } from '../panel.js';
import { Paragraph, Status } from '../text/text.js';
import { Choices } from './choices.js';
import { useHighlight } from './use-highlight.js';

type Props = {
  readonly title: string;
  readonly question?: string;
  /** The panel's title when there is no question. A small window leaves it out. */
  readonly heading?: string;
  readonly initial?: string;
  /** Whether the labels are players' names, which are shortened to fit. */
  readonly hasNames?: boolean;
  /** Draws the highlighted choice, in a window with room for it. */
  picture?(command: string | undefined): ReactNode;
};

/** A screen that is one list, with a few words on the highlighted choice. */
export function Picker({ title, question, heading, initial, hasNames, picture }: Props): ReactElement {
  const { keys, size } = useSession();
  const listed = shownIn(keys, 'list');
  const fit =
    hasNames &&
    fitNames(
      listed.map(({ label }) => label),
      maxNameWidth(size),
    );
  const choices = fit ? listed.map((choice) => ({ ...choice, label: fit(choice.label) })) : listed;
  const highlight = useHighlight(choices, initial);
  // The description gets room for the longest one, so that the list stands still as the highlight moves.
  const aboutRows = Math.max(...keys.map(({ about = '' }) => wrap(about, readableWidth(size)).length));
  const isRoomy = hasPanels(size);
  return (
    <ScreenFrame title={title}>
      <Box flexDirection="column" alignItems="center" rowGap={isTall(size) ? 1 : 0}>
        {isRoomy && picture?.(highlight.choice?.command)}
        {!isRoomy && question && <Paragraph style={theme.heading}>{question}</Paragraph>}
        <Panel title={question ?? heading ?? title} isBare={!isRoomy} {...questionPanel} paddingY={1}>
          <Choices choices={choices} highlight={highlight} />
        </Panel>
        <Box flexDirection="column" alignItems="center" height={aboutRows + 1} flexShrink={0}>
          <Status />
          <Paragraph>{highlight.choice?.about ?? ''}</Paragraph>
        </Box>
      </Box>
    </ScreenFrame>
  );
}
