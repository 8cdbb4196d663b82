import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBridge } from '../../../machine/seen.js';
import type { Fall } from '../../../solver/bridge/review.js';
import { coachCrossing, describeFall } from '../../../views/analysis/summary.js';
import { describeScore, joined } from '../../../views/captions.js';
import { regular } from '../../components/bridge/bridge-art.js';
import { mapLines } from '../../components/bridge/bridge-map.js';
import { BridgeScene } from '../../components/bridge/bridge-scene.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { type Lines, Scroll } from '../../components/list/scroll.js';
import { Panel, panelEdges } from '../../components/panel.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isLarge, isWide, padded, wrap } from '../../layout.js';
import { paint, theme } from '../../theme.js';
import { gauge } from './rows.js';

const fallWidth = 44;

/** Several lists as one, of which only the lines in sight are made. */
const chained = (...parts: Lines[]): Lines => ({
  length: parts.reduce((sum, { length }) => sum + length, 0),
  slice(start, end) {
    let passed = 0;
    return parts.flatMap((part) => {
      const lines = part.slice(Math.max(0, start - passed), Math.max(0, end - passed));
      passed += part.length;
      return lines;
    });
  },
});

/** The analysis of a bridge: how far each attempt got, and whether its fall was a slip. */
export function CrossingAnalysis({ title, seen }: { title: string; seen: SeenBridge }): ReactElement {
  const { t, size } = useSession();
  const width = innerWidth(size);
  const isRoomy = hasPanels(size);
  const room = isRoomy ? width - panelEdges : width;
  const { falls, conclusion } = coachCrossing(seen, t);
  const score = joined(seen.outcome && t.games.outcomes[seen.outcome], describeScore(seen, t));
  const bridge = [...wrap(t.bridge.wholeBridge(`${seen.secret}`), room), ...mapLines(seen, room)];
  const ending = conclusion.flatMap((line, index) =>
    wrap(line, room, index === 0 ? theme.heading : theme.normal),
  );
  const lineOf = (fall: Fall): string => {
    const line = paint(fall.slip ? theme.error : theme.normal, describeFall(fall, t, !isWide(size)));
    if (!isWide(size)) return line;
    return (
      padded(line, fallWidth) +
      gauge(fall.step / seen.size, room - fallWidth, fall.slip ? theme.out : theme.muted)
    );
  };
  const attempts: Lines = {
    length: falls.length,
    slice: (start, end) => falls.slice(start, end).map(lineOf),
  };

  if (!isRoomy) {
    const lines = chained([...wrap(score, room, theme.heading), ...bridge, ''], attempts, ['', ...ending]);
    return (
      <ScreenFrame title={title}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Scroll lines={lines} width={room} />
        </Box>
      </ScreenFrame>
    );
  }
  return (
    <ScreenFrame title={title} isFull>
      {isLarge(size) && <BridgeScene seen={seen} art={regular} columns={width} />}
      <Panel title={score} width={width} flexShrink={0}>
        <Text>{[...ending, '', ...bridge].join('\n')}</Text>
      </Panel>
      <Panel title={t.analysis.fallsTitle} width={width} flexGrow={1} flexBasis={0}>
        {falls.length > 0 ? <Scroll lines={attempts} width={room} /> : <Text>{t.analysis.noFalls}</Text>}
      </Panel>
    </ScreenFrame>
  );
}
