import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBridge } from '../../machine/seen.js';
import { describeScore, joined } from '../../views/captions.js';
import { coachCrossing, describeFall } from '../../views/coaching.js';
import { Frame } from '../components/frame.js';
import { Panel, panelEdges } from '../components/panel.js';
import { type Lines, Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { hasPanels, innerWidth, padded, wrap } from '../layout.js';
import { mapLines } from '../lines/bridge-map.js';
import { theme } from '../theme.js';
import { gauge } from './rows.js';

const fallWidth = 44;

/** The analysis of a bridge: how far each attempt got, and whether its fall was a slip. */
export function CrossingReview({ title, seen }: { title: string; seen: SeenBridge }): ReactElement {
  const { t, size } = useSession();
  const width = innerWidth(size);
  const isRoomy = hasPanels(size);
  const room = isRoomy ? width - panelEdges : width;
  const { falls, conclusion } = coachCrossing(seen, t);
  const score = joined(seen.outcome && t.games.outcomes[seen.outcome], describeScore(seen, t));
  const bridge = [...wrap(t.bridge.wholeBridge(`${seen.secret}`), room), ...mapLines(seen, room)];
  const ending = conclusion.flatMap((line, index) =>
    wrap(line, room, index === 0 ? theme.key : theme.normal),
  );
  const linesOf = (fall: (typeof falls)[number]): string[] => {
    const lines = wrap(describeFall(fall, t), room, fall.slip ? theme.error : theme.normal);
    if (!isRoomy) return lines;
    const reach = gauge(fall.step / seen.size, room - fallWidth, fall.slip ? theme.out : theme.muted);
    return lines.map((line) => padded(line, fallWidth) + reach);
  };

  if (!isRoomy) {
    const lines = [
      ...wrap(score, room, theme.heading),
      ...bridge,
      '',
      ...falls.flatMap(linesOf),
      '',
      ...ending,
    ];
    return (
      <Frame title={title}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Scroll lines={lines} width={room} />
        </Box>
      </Frame>
    );
  }
  const attempts: Lines = {
    length: falls.length,
    slice: (start, end) => falls.slice(start, end).flatMap(linesOf),
  };
  return (
    <Frame title={title} isFull>
      <Panel title={score} width={width} flexShrink={0}>
        <Text>{[...ending, '', ...bridge].join('\n')}</Text>
      </Panel>
      <Panel title={t.analysis.fallsTitle} width={width} flexGrow={1} flexBasis={0}>
        {falls.length > 0 ? <Scroll lines={attempts} width={room} /> : <Text>{t.analysis.noFalls}</Text>}
      </Panel>
    </Frame>
  );
}
