import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bar } from '../../text/format.js';
import { describeGame, describeScore, joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { isTall, readableWidth, wrap } from '../layout.js';
import { baseballFindings, bridgeFindings } from '../lines/findings.js';
import { paint, theme } from '../theme.js';

const progressWidth = 16;

/** A game's moves are there at once. What the solver makes of them joins them when it is ready. */
export function Analysis({ seen, number, progress, analysis }: ViewOf<'analysis'>): ReactElement {
  const { t, size } = useSession();
  const secret = (seen.game === 'bridge' ? t.bridge.wholeBridge : t.baseball.secretWas)(`${seen.secret}`);
  const score = joined(seen.outcome && t.games.outcomes[seen.outcome], describeScore(seen, t));
  const working = `${t.analysis.working} ${bar(progress, progressWidth).padEnd(progressWidth, '░')}`;

  const width = readableWidth(size);
  const { moves, conclusion } =
    seen.game === 'bridge' ? bridgeFindings(seen, width, t) : baseballFindings(seen, analysis, width, t);
  const ending = ['', ...conclusion].flatMap((line) => wrap(line, width));
  // Where there is room, the conclusion stays in sight while the moves scroll.
  const [pinned, unpinned] = isTall(size) ? [ending, []] : [[], ending];
  const lines = [
    ...wrap(score, width, theme.heading),
    ...wrap(secret, width),
    conclusion.length === 0 ? paint(theme.accent, working) : '',
    ...moves,
    ...unpinned,
  ];

  const name = number ? t.analysis.game(number) : t.games.analysis;
  return (
    <Frame title={joined(name, describeGame(seen, t, t.games.shortNames))}>
      <Box flexDirection="column" height="100%">
        <Scroll lines={lines} width={width} />
        <Box flexShrink={0}>
          <Text>{pinned.join('\n')}</Text>
        </Box>
      </Box>
    </Frame>
  );
}
