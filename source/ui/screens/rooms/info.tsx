import type { ReactElement } from 'react';
import { openRoomOf } from '../../../views/rooms/seen.js';
import { Paragraph } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { theme } from '../../theme.js';
import { RoomFrame } from './room-frame.js';

/** This is the only screen that draws a return code. */
export function RoomInfo(): ReactElement | undefined {
  const { t, view } = useSession();
  const room = openRoomOf(view.covered);
  return (
    room && (
      <RoomFrame room={room}>
        <Paragraph style={theme.heading}>{t.rooms.wayBack(room.you?.returnCode ?? '')}</Paragraph>
        <Paragraph marginTop={1}>{t.rooms.keepSecret}</Paragraph>
      </RoomFrame>
    )
  );
}
