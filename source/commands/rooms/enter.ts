// The commands that open or join a room. A refusal ends the command before any screen is drawn.
import type { Projection } from '../../engines/rooms/projection.js';
import type { RoomResult } from '../../engines/rooms/room.js';
import type { RoomClient } from '../../runtime/rooms/client.js';
import type { Context } from '../context.js';
import { CommandError } from '../failure.js';

/** Returns what the room service answered, or throws a `CommandError` if it refused. */
export function acceptOrFail<Value>(answer: RoomResult<Value>): Value {
  if (answer.ok) return answer.value;
  throw new CommandError((t) => ({ ...t.notices.refusals(0), ...t.roomRefusals })[answer.reason]);
}

/** `code` names the room, if it exists already. */
export async function runRoom(
  enter: (rooms: RoomClient, digits: number) => RoomResult<Projection>,
  context: Context,
  code?: string,
): Promise<number> {
  const rooms = context.visitor?.rooms;
  if (!rooms) throw new Error('Rooms exist only on a host');
  const { runApp } = await import('../app.js');
  const { digits } = await context.withPlayer(async (player) => player.settings());
  if (code) await rooms.load(code);
  const room = acceptOrFail(enter(rooms, digits));
  return runApp({ at: 'room', room }, context);
}
