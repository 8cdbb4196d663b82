import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../../views/view.js';
import { Secret } from '../../components/baseball/baseball-end.js';
import { Board } from '../../components/baseball/board.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { Paragraph } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { theme } from '../../theme.js';

/** A board as it stood before a weak move, until a guess passes. */
export function RetryScreen({ title, position, asking, message, passedWith }: ViewOf<'retry'>): ReactElement {
  const prompt = useSession().t.baseball.prompt(position.rules);
  if (passedWith) {
    return (
      <ScreenFrame title={title}>
        <Box marginBottom={1} flexShrink={0}>
          <Secret seen={{ ...position, secret: passedWith, outcome: 'won' }} />
        </Box>
        <Paragraph style={theme.heading}>{message}</Paragraph>
      </ScreenFrame>
    );
  }
  return (
    <ScreenFrame title={title} hasField={asking.for === 'guess'} isFull>
      <Board key={position.id} seen={position} status={prompt} advice={message} asking={asking} />
    </ScreenFrame>
  );
}
