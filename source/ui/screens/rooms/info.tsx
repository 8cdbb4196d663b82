import type { ReactElement } from 'react';
import type { Projection } from '../../../engines/rooms/projection.js';
import { openRoomOf } from '../../../views/rooms/seen.js';
import type { ViewOf } from '../../../views/view.js';
import { Paragraph } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { theme } from '../../theme.js';
import { useEntrance } from './entrance.js';
import { QrCode } from './qr-code.js';
import { RoomFrame } from './room-frame.js';

/** This is the only screen that draws a return code. */
function ReturnCode({ room }: { room: Projection }): ReactElement {
  const { t } = useSession();
  return (
    <>
      <Paragraph style={theme.heading}>{t.rooms.wayBack(room.you?.returnCode ?? '')}</Paragraph>
      <Paragraph marginTop={1}>{t.rooms.keepSecret}</Paragraph>
    </>
  );
}

function HowToJoin({ room }: { room: Projection }): ReactElement {
  const { t } = useSession();
  const { lines, qr } = useEntrance(room, true, { columns: 0, rows: 0 });
  return (
    <>
      {lines}
      <Paragraph style={theme.muted}>{t.rooms.entrance.yourName}</Paragraph>
      {qr && <QrCode picture={qr} />}
    </>
  );
}

export function RoomInfo({ about }: ViewOf<'room-info'>): ReactElement | undefined {
  const room = openRoomOf(useSession().view.covered);
  const Page = about === 'returnCode' ? ReturnCode : HowToJoin;
  return (
    room && (
      <RoomFrame room={room}>
        <Page room={room} />
      </RoomFrame>
    )
  );
}
