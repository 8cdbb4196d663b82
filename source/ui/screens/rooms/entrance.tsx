// How to get into a room, as the lobby and the projector show it.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Projection } from '../../../engines/rooms/projection.js';
import type { Size } from '../../../terminal/connection.js';
import { joined } from '../../../views/captions.js';
import { roomUrl, sshLine } from '../../../views/rooms/entrance.js';
import { useSession } from '../../context.js';
import { innerWidth, wrap } from '../../layout.js';
import { theme } from '../../theme.js';
import { fitQr, type QrPicture } from './qr-code.js';

/** The rows of a frame's borders, its notice, and a footer that has grown to two rows. */
const frameRows = 4;

/**
 * Returns the lines that say how to get in, and the room's QR code. `around` is the room that the rest of the
 * screen needs beside the code and below it. A screen that is not `isShown` gets neither.
 */
export function useEntrance(
  room: Projection,
  isShown: boolean,
  around?: Size,
): { lines?: ReactElement; qr?: QrPicture } {
  const { t, size, view } = useSession();
  const { entrance, settings } = view;
  if (!entrance || !isShown) return {};
  const [url, width] = [roomUrl(entrance, room.code), innerWidth(size)];
  const ways = wrap(joined(url, sshLine(entrance, room.code)), width);
  const warning = entrance.isLocalOnly ? wrap(t.rooms.entrance.localOnly, width) : [];
  const rows = size.rows - frameRows - ways.length - warning.length;
  const area = around && { columns: width - around.columns, rows: rows - around.rows };
  const lines = (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {[...ways, ...warning].map((line, index) => (
        <Text key={index} {...(index < ways.length ? theme.heading : theme.error)}>
          {line}
        </Text>
      ))}
    </Box>
  );
  return { lines, qr: url && area ? fitQr(url, area, settings.ascii) : undefined };
}
