import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { BigText } from '../components/big-text.js';
import { Board } from '../components/board.js';
import { Confetti } from '../components/confetti.js';
import { Frame } from '../components/frame.js';
import { Paragraph } from '../components/paragraph.js';
import { useSession } from '../context.js';
import { isTall, readableWidth } from '../layout.js';
import { theme } from '../theme.js';

/** A board as it stood before a weak move, until a guess passes. */
export function Retry({ title, position, asking, message, passedWith }: ViewOf<'retry'>): ReactElement {
  const { t, size } = useSession();
  if (passedWith) {
    return (
      <Frame title={title}>
        {isTall(size) && <Confetti width={readableWidth(size)} height={3} />}
        <Box marginY={1} flexShrink={0}>
          <BigText style={theme.safe}>{passedWith}</BigText>
        </Box>
        <Paragraph style={theme.heading}>{message}</Paragraph>
      </Frame>
    );
  }
  return (
    <Frame title={title} hasField={asking.for === 'guess'} isFull>
      <Board
        key={position.id}
        seen={position}
        asking={asking}
        status={t.baseball.prompt(position.size)}
        advice={message}
      />
    </Frame>
  );
}
