import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../terminal/connection.js';
import { bar } from '../../text/format.js';
import { describeGame, describeScore, joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { scrollHint } from '../components/hints.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { useAnswerKeys, useKeys } from '../hooks/use-keys.js';
import { isTall, readableWidth, wrap } from '../layout.js';
import { baseballFindings, bridgeFindings } from '../lines/findings.js';
import { theme } from '../theme.js';

const progressWidth = 16;

/** A game's moves are there at once. What the solver makes of them joins them when it is ready. */
export function Analysis({ seen, number, progress, analysis }: ViewOf<'analysis'>): ReactElement {
  const { t, answer } = useSession();
  useAnswerKeys();
  useKeys({ enter: () => answer('s') });

  const secret = (seen.game === 'bridge' ? t.bridge.wholeBridge : t.baseball.secretWas)(`${seen.secret}`);
  const score = joined(seen.outcome && t.games.outcomes[seen.outcome], describeScore(seen, t));
  const working = `${t.analysis.working} ${bar(progress, progressWidth).padEnd(progressWidth, '░')}`;

  function draw(room: Size): ReactElement {
    const width = readableWidth(room);
    const { moves, conclusion } =
      seen.game === 'bridge' ? bridgeFindings(seen, width, t) : baseballFindings(seen, analysis, width, t);
    const ending = ['', ...conclusion].flatMap((line) => wrap(line, width));
    // Where there is room, the conclusion stays in sight while the moves scroll.
    const [pinned, unpinned] = isTall(room) ? [ending, []] : [[], ending];
    const lines = [
      ...wrap(score, width, theme.heading),
      ...wrap(secret, width),
      conclusion.length === 0 ? theme.accent(working) : '',
      ...moves,
      ...unpinned,
    ];
    return (
      <Box flexDirection="column" height={room.rows}>
        <Scroll lines={lines} width={width} mostRows={room.rows - pinned.length} />
        <Text>{pinned.join('\n')}</Text>
      </Box>
    );
  }

  const name = number ? t.analysis.game(number) : t.games.analysis;
  const hints = [scrollHint(t), { keys: 's', does: t.games.share.toLowerCase(), isSpare: true }];
  return (
    <Frame title={joined(name, describeGame(seen, t, t.games.shortNames))} hints={hints} escape="back">
      {draw}
    </Frame>
  );
}
