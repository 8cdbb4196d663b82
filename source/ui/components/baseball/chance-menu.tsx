import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { allowedDigits } from '../../../engines/baseball.js';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Asking } from '../../../machine/state.js';
import { boardQuestion } from '../../../views/baseball/questions.js';
import { shownIn } from '../../../views/keys.js';
import { useSession } from '../../context.js';
import { hasPanels, isHuge, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { Buttons } from '../choices/buttons.js';
import { Choices } from '../choices/choices.js';
import { useHighlight } from '../choices/use-highlight.js';
import { Panel, questionPanel } from '../panel.js';
import { Status } from '../text/text.js';

/** Asks which chance to use, and then for its position and number. It asks a board's other questions too. */
export function ChanceMenu({ seen, asking }: { seen: SeenBoard; asking: Asking }): ReactElement {
  const { t, size, keys } = useSession();
  const choices = shownIn(keys, 'list');
  const highlight = useHighlight(choices);
  const digits =
    asking.for === 'position'
      ? '12345'.slice(0, seen.size)
      : asking.for === 'number' && allowedDigits(seen.rules);
  const question = boardQuestion(seen, asking, t);

  const isBare = !hasPanels(size);
  return (
    <Panel title={question} isBare={isBare} {...questionPanel} paddingY={isHuge(size) ? 1 : 0}>
      <Box flexDirection="column" width={narrowest}>
        {isBare && <Text {...theme.heading}>{question}</Text>}
        {digits ? <Buttons answers={[...digits]} /> : <Choices choices={choices} highlight={highlight} />}
        <Status>{highlight.choice?.about}</Status>
      </Box>
    </Panel>
  );
}
