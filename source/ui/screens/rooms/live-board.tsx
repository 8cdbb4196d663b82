// A running round, for the projector and for whoever has finished.

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { RaceProjection } from '../../../engines/rooms/projection.js';
import type { Size } from '../../../terminal/connection.js';
import { bar } from '../../../text/format.js';
import type { Messages } from '../../../text/index.js';
import { joined } from '../../../views/captions.js';
import { clock, describeFinish, describeOwnFinish } from '../../../views/rooms/captions.js';
import { isInviting } from '../../../views/rooms/entrance.js';
import { ownIndex } from '../../../views/rooms/seen.js';
import { centred, fill, Panel } from '../../components/panel.js';
import { BigText, Label, Status } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isLarge, isTall, narrowest, shorten } from '../../layout.js';
import { paint, type Style, theme } from '../../theme.js';
import { useEntrance } from './entrance.js';
import { raceBoardOf } from './games.js';
import { Grid } from './grid.js';
import { QrCode, type QrPicture } from './qr-code.js';
import { progressLine } from './racer-lines.js';
import { RoomFrame } from './room-frame.js';

const lastSeconds = 10;

function meter(share: number, width: number, style: Style): string {
  const filled = bar(share, width);
  return paint(style, filled.replaceAll('█', '■')) + paint(theme.muted, '·'.repeat(width - filled.length));
}

const clockRows = (size: Size): number => (isLarge(size) ? 9 : hasPanels(size) ? 4 : 1);

/** A character of the large clock takes 12 columns, with the space after it. */
const clockColumns = ({ seconds }: RaceProjection): number => 12 * clock(seconds).length - 2;

function Clock({ race, qr }: { race: RaceProjection; qr?: QrPicture }): ReactElement {
  const { t, size } = useSession();
  const { secondsLeft = 0, seconds, done, players } = race;
  const style = secondsLeft <= lastSeconds ? theme.out : theme.accent;
  if (!hasPanels(size)) return <Label>{meter(secondsLeft / seconds, innerWidth(size), style)}</Label>;
  const beside = innerWidth(size) - clockColumns(race) - 8 - (qr?.columns ?? 0);
  const width = qr ? Math.min(beside, 46) : Math.floor(innerWidth(size) * 0.4);
  const scale = isLarge(size) ? 2 : 1;
  return (
    <Box
      height={qr?.rows ?? clockRows(size)}
      alignItems="center"
      columnGap={qr ? 4 : 4 * scale}
      flexShrink={0}
    >
      {qr && <QrCode picture={qr} />}
      <BigText scale={scale} style={style}>
        {clock(secondsLeft).padStart(clock(seconds).length, '0')}
      </BigText>
      <Box flexDirection="column" width={width}>
        <Text {...theme.heading}>{t.rooms.round(race.round, race.rounds)}</Text>
        <Text>{meter(secondsLeft / seconds, width, style)}</Text>
        <Label marginTop={scale - 1} style={theme.heading}>
          {t.rooms.done(done, players.length)}
        </Label>
        <Text>{meter(done / Math.max(1, players.length), width, theme.safe)}</Text>
      </Box>
    </Box>
  );
}

/** A player's own result, or for the projector the latest to have solved it. */
function describeNews(race: RaceProjection, t: Messages): string {
  const own = race.players.find(({ seat }) => seat === race.you?.seat);
  if (own) return joined(describeOwnFinish(race, t), own.solved > 0 && t.rooms.place(own.place));
  const [latest] = race.players
    .filter(({ round }) => round?.outcome === 'won')
    .sort((a, b) => (b.round?.ms ?? 0) - (a.round?.ms ?? 0));
  return latest ? `★ ${latest.name}: ${describeFinish(race, latest, t)}` : '';
}

export function LiveBoard({ race }: { race: RaceProjection }): ReactElement {
  const { t, size } = useSession();
  const { players, you, secondsLeft = 0 } = race;
  const isBoxed = hasPanels(size);
  const picture = raceBoardOf(race).picture?.(race, size, t) ?? [];
  const news = describeNews(race, t);
  const hasStatus = isBoxed || you?.isPlayer === true;
  // The QR code for latecomers stands beside the clock, in its small size, if it keeps no player out of sight.
  const gridRows = Math.ceil(players.length / Math.floor(innerWidth(size) / (narrowest + 1)));
  const around = isLarge(size)
    ? { columns: clockColumns(race) + 24, rows: Math.max(picture.length + gridRows + 3, size.rows - 26) }
    : undefined;
  const { lines, qr } = useEntrance(race, isInviting(race) && isTall(size), around);
  const progress = isBoxed
    ? t.rooms.timeLeft(clock(secondsLeft))
    : joined(`${race.done}/${players.length}`, clock(secondsLeft));
  return (
    <RoomFrame room={race} badge={progress}>
      {lines}
      <Clock race={race} qr={qr} />
      {picture.length > 0 && <Label>{picture.join('\n')}</Label>}
      {hasStatus && <Status style={theme.heading}>{shorten(news, innerWidth(size))}</Status>}
      <Box flexDirection="column" alignItems="center" width="100%" {...fill}>
        <Panel title={t.rooms.players(players.length)} isBare={!isBoxed} width="100%" {...centred} {...fill}>
          <Grid
            items={players}
            staysOn={ownIndex(race)}
            least={narrowest - 2}
            most={32 + race.rules.size * raceBoardOf(race).columnsPerPlace}
            cell={progressLine(race)}
          />
        </Panel>
      </Box>
    </RoomFrame>
  );
}
