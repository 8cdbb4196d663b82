import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import type { DayResult } from '../../../machine/state.js';
import { describeEnd, describeScore } from '../../../views/captions.js';
import { shareLines } from '../../../views/share.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isLarge, isTall, isUpright, widthOf } from '../../layout.js';
import { theme } from '../../theme.js';
import { Confetti } from '../confetti.js';
import { DayStandings } from '../daily/standings.js';
import { Scroll } from '../list.js';
import { centred, fill, Panel } from '../panel.js';
import { ShareLine } from '../share-line.js';
import { textLines } from '../text/lines.js';
import { Cards, cardSize } from './cards.js';
import { ClueList, cluePanel } from './clue-list.js';
import { RivalPanel } from './rival-panel.js';

/** The secret, face up, with confetti on both sides for a win. */
export function Secret({ seen }: { seen: SeenBoard }): ReactElement {
  const { size } = useSession();
  const hasWon = seen.outcome === 'won';
  const card = cardSize(size);
  const beside = hasWon ? Math.floor((innerWidth(size) - seen.size * card.columns) / 2) - 1 : 0;
  const faces = [...(seen.secret ?? '')].map((character) => ({ character }));
  return (
    <Box columnGap={1} marginY={isLarge(size) ? 1 : 0} flexShrink={0}>
      {beside > 0 && <Confetti width={beside} height={card.rows} />}
      <Cards faces={faces} style={hasWon ? theme.safe : theme.muted} />
      {beside > 0 && <Confetti width={beside} height={card.rows} offset={beside} />}
    </Box>
  );
}

/** What `s` would copy, without its heading, which the screen has already. */
function SharePanel({ seen }: { seen: SeenBoard }): ReactElement {
  const { t } = useSession();
  const rows = shareLines(seen, t).slice(2);
  const lines = rows.map((row, index) => (
    <ShareLine key={index} line={row} isCommand={index === rows.length - 1} />
  ));
  return (
    <Panel title={t.games.challengeFriend} {...centred} {...fill}>
      <Scroll lines={lines} width={widthOf(rows)} from="end" isPassive />
    </Panel>
  );
}

type Props = { readonly seen: SeenBoard; readonly day?: DayResult; readonly rating?: string };

export function BaseballEnd({ seen, day, rating }: Props): ReactElement {
  const { t, size } = useSession();
  const { rival } = seen;
  const star = seen.outcome === 'won' && <Text {...theme.strike}> ★ </Text>;
  const column = cluePanel(size, isLarge(size) && (rival || day) ? 3 : 2);
  const gap = isUpright(size) ? 1 : 0;
  const facts = [t.baseball.secretWas(`${seen.secret}`), describeScore(seen, t)];
  return (
    <>
      {isTall(size) && <Secret seen={seen} />}
      <Box
        flexDirection="column"
        alignItems="center"
        marginBottom={isLarge(size) ? 1 : gap}
        marginTop={gap}
        flexShrink={0}
      >
        <Text>
          {star}
          <Text {...theme.heading}>{describeEnd(seen, t)}</Text>
          {star}
        </Text>
        {textLines(facts.join(hasPanels(size) ? ' · ' : '\n'), innerWidth(size))}
        {rating && <Text>{rating}</Text>}
      </Box>
      {hasPanels(size) ? (
        <Box width="100%" {...fill}>
          <Panel title={rival ? t.baseball.you : t.baseball.guesses} {...column}>
            <ClueList seen={seen} isPassive={day !== undefined} />
          </Panel>
          {rival && <RivalPanel seen={seen} rival={rival} />}
          {day && (
            <Panel title={t.menu.daily} {...column}>
              <DayStandings day={day} />
            </Panel>
          )}
          {((!rival && !day) || isLarge(size)) && <SharePanel seen={seen} />}
        </Box>
      ) : (
        <Box flexDirection="column" marginBottom={gap}>
          {day ? <DayStandings day={day} /> : <ClueList seen={seen} isPaired />}
        </Box>
      )}
    </>
  );
}
