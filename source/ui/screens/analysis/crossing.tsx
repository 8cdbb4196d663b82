import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBridge } from '../../../machine/seen.js';
import { coachCrossing, describeFall, explainFall } from '../../../views/analysis/summary.js';
import { regular } from '../../components/bridge/bridge-art.js';
import { mapLines } from '../../components/bridge/bridge-map.js';
import { SignedScene } from '../../components/bridge/signs.js';
import { gauge } from '../../components/charts.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { Scroll } from '../../components/list.js';
import { fill, Panel, panelEdges } from '../../components/panel.js';
import { concatLines, hangingLines, Lines, lazyLines, textLines } from '../../components/text/lines.js';
import { Label } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isLarge, isWide, wrap } from '../../layout.js';
import { theme } from '../../theme.js';
import { scoreOf } from './summary.js';

const fallWidth = 44;

/** The analysis of a bridge: how far each attempt got, and whether its fall was a slip. */
export function CrossingAnalysis({ title, seen }: { title: string; seen: SeenBridge }): ReactElement {
  const { t, size } = useSession();
  const width = innerWidth(size);
  const isRoomy = hasPanels(size);
  const room = isRoomy ? width - panelEdges : width;
  const { falls, conclusion } = coachCrossing(seen, t);
  const score = scoreOf(seen, t);
  const bridge = [...wrap(t.bridge.wholeBridge(`${seen.secret}`), room), ...mapLines(seen, room)];
  const ending = conclusion.flatMap((line, index) =>
    textLines(line, room, index === 0 ? theme.heading : theme.normal),
  );
  const fallLines = lazyLines(falls, (fall) => (
    <>
      <Label minWidth={isWide(size) ? fallWidth : 0} style={fall.slip ? theme.error : theme.normal}>
        {describeFall(fall, seen, t, !isWide(size))}
      </Label>
      {isWide(size) && (
        <Label>{gauge(fall.step / seen.size, room - fallWidth, fall.slip ? theme.out : theme.muted)}</Label>
      )}
    </>
  ));
  const said = [...new Set(falls.map(({ step }) => step))].flatMap(
    (step) => explainFall(step, seen, t) ?? [],
  );
  const explained = said.flatMap((text) => hangingLines('·', theme.muted, 2, text, room));
  const attempts = concatLines(
    fallLines,
    said.length > 0 ? ['', ...textLines(t.signs.said, room, theme.heading), ...explained] : [],
  );

  if (!isRoomy) {
    const lines = concatLines([...textLines(score, room, theme.heading), ...bridge, ''], attempts, [
      '',
      ...ending,
    ]);
    return (
      <ScreenFrame title={title}>
        <Box flexDirection="column" {...fill}>
          <Scroll lines={lines} width={room} />
        </Box>
      </ScreenFrame>
    );
  }
  return (
    <ScreenFrame title={title} isFull>
      <SignedScene
        seen={seen}
        art={isLarge(size) && seen.signs.length === 0 ? regular : undefined}
        columns={width}
      />
      <Panel title={score} width={width} flexShrink={0}>
        <Lines>{[...ending, '', ...bridge]}</Lines>
      </Panel>
      <Panel title={t.analysis.fallsTitle} width={width} {...fill}>
        {falls.length > 0 ? <Scroll lines={attempts} width={room} /> : <Text>{t.analysis.noFalls}</Text>}
      </Panel>
    </ScreenFrame>
  );
}
