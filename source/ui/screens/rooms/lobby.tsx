// A room's first screen: how to get in, large enough for the back of the class, and who has come.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { DuelProjection, Projection, RaceProjection, Racer } from '../../../engines/rooms/projection.js';
import { stageOf } from '../../../machine/rooms/stage.js';
import type { Size } from '../../../terminal/connection.js';
import { joined } from '../../../views/captions.js';
import { describeRoom, describeWait, joinCommand, presenceOf } from '../../../views/rooms/captions.js';
import { isInviting } from '../../../views/rooms/entrance.js';
import { duellistsOf, ownIndex } from '../../../views/rooms/seen.js';
import { FieldBox } from '../../components/field/field.js';
import { useDraft } from '../../components/field/use-draft.js';
import { centred, fill, Panel } from '../../components/panel.js';
import { bigLines, doubled } from '../../components/text/font.js';
import { Label, Paragraph, Status } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import {
  fitNames,
  hasPanels,
  innerWidth,
  isLarge,
  isTall,
  isWide,
  narrowest,
  shorten,
  widthOf,
} from '../../layout.js';
import { type Style, theme } from '../../theme.js';
import { useEntrance } from './entrance.js';
import { Grid } from './grid.js';
import { QrCode } from './qr-code.js';
import { RoomFrame } from './room-frame.js';

/** Returns the word and the code, each as large as the area allows. */
function signLines(code: string, area: Size): [word: string[], code: string[]] {
  if (area.columns >= 160 && area.rows >= 42) return [bigLines('join', 2), doubled(bigLines(code, 2))];
  if (isLarge(area)) return [bigLines('join', 2), bigLines(code, 2)];
  const hasRoomToDouble = hasPanels(area) || (area.columns >= 50 && area.rows >= 36);
  return [
    isWide(area) && (hasPanels(area) || !hasRoomToDouble) ? bigLines('join') : [],
    bigLines(code, hasRoomToDouble ? 2 : 1),
  ];
}

function Sign({ room, area }: { room: Projection; area: Size }): ReactElement {
  const { t } = useSession();
  const [word, code] = signLines(room.code, area);
  const command = joinCommand(room.code);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0} marginTop={isTall(area) ? 1 : 0}>
      <Box alignItems="flex-end" columnGap={isLarge(area) ? 10 : 4}>
        {word.length > 0 && <Text {...theme.muted}>{word.join('\n')}</Text>}
        <Text {...theme.accent}>{code.join('\n')}</Text>
      </Box>
      {isTall(area) && (
        <Label marginTop={1}>
          <Text {...theme.key}>{command}</Text>
          {shorten(joined(command, describeRoom(room, t)), innerWidth(area)).slice(command.length)}
        </Label>
      )}
    </Box>
  );
}

function SecretField({ duel, width }: { duel: DuelProjection; width: number }): ReactElement {
  const { t, size } = useSession();
  const draft = useDraft();
  return (
    <>
      <Paragraph style={theme.heading} width={width}>
        {t.rooms.pickSecret(duel.rules.size)}
      </Paragraph>
      <FieldBox draft={draft} borderStyle={isTall(size) ? 'round' : undefined} />
      <Status style={theme.muted}>{t.menu.orDrawn}</Status>
    </>
  );
}

function DuelSeats({ duel, width }: { duel: DuelProjection; width: number }): ReactElement {
  const { t, size } = useSession();
  const [own, other] = duellistsOf(duel);
  const pair = own && other && `${presenceOf(own, t)} ${t.rooms.versus} ${presenceOf(other, t)}`;
  return (
    <Box flexDirection="column" alignItems="center" marginTop={isTall(size) ? 1 : 0} flexShrink={0}>
      {pair && isTall(size) && <Paragraph width={width}>{pair}</Paragraph>}
      {stageOf(duel) === 'secret' ? (
        <SecretField duel={duel} width={width} />
      ) : (
        <>
          <Paragraph style={theme.heading} width={width}>
            {describeWait(duel, t) ?? ''}
          </Paragraph>
          <Status>{own?.secret && t.baseball.yours(own.secret)}</Status>
        </>
      )}
    </Box>
  );
}

/** Names are cut to this many columns at most, to bring everyone into sight. */
const shortestName = 12;

function Racers({ race, width }: { race: RaceProjection; width: number }): ReactElement {
  const { t, size } = useSession();
  const { players, you } = race;
  const names = players.map((racer) => presenceOf(racer, t));
  const welcome = ownIndex(race) !== undefined && isTall(size) && t.rooms.seats.seatedAs(you?.name ?? '');
  const longest = Math.max(1, widthOf(names));
  const styleOf = ({ seat, isAway }: Racer): Style =>
    seat === you?.seat ? theme.selected : isAway ? theme.muted : theme.normal;
  return (
    <>
      <Paragraph style={theme.heading} width={width}>
        {joined(welcome, describeWait(race, t))}
      </Paragraph>
      <Panel
        title={t.rooms.players(players.length)}
        isBare={!isTall(size)}
        width="100%"
        {...centred}
        {...fill}
      >
        <Grid
          items={players}
          least={Math.min(longest, shortestName + 2)}
          tightest={Math.min(longest, shortestName)}
          most={longest}
          isSpread
          staysOn={ownIndex(race)}
          cell={(racer, room) => (
            <Text {...styleOf(racer)}>{fitNames(names, room)(presenceOf(racer, t))}</Text>
          )}
        />
      </Panel>
    </>
  );
}

const qrGap = 2;

export function Lobby({ room }: { room: Projection }): ReactElement {
  const { t, size } = useSession();
  const isPicking = stageOf(room) === 'secret';
  const isShown = isInviting(room) && (hasPanels(size) || !isPicking);
  const { lines, qr } = useEntrance(room, isShown, { columns: narrowest + qrGap, rows: 0 });
  const area = { ...size, columns: size.columns - (qr ? qr.columns + qrGap : 0) };
  const width = innerWidth(area);
  const badge = room.kind === 'race' && !isTall(size) ? t.rooms.players(room.players.length) : undefined;
  return (
    <RoomFrame room={room} badge={badge} hasField={isPicking}>
      {lines}
      <Box width="100%" columnGap={qrGap} {...fill}>
        {qr && (
          <Box alignItems="center" flexShrink={0}>
            <QrCode picture={qr} />
          </Box>
        )}
        <Box flexDirection="column" width={width} {...centred}>
          {(isTall(size) || !lines) && <Sign room={room} area={area} />}
          {room.kind === 'duel' ? (
            <DuelSeats duel={room} width={width} />
          ) : (
            <Racers race={room} width={width} />
          )}
        </Box>
      </Box>
    </RoomFrame>
  );
}
