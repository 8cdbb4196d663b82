// The commands that open or join a room. A refusal ends the command before any screen is drawn.
import type { Projection } from '../../engines/rooms/projection.js';
import type { RoomResult } from '../../engines/rooms/room.js';
import type { RoomClient } from '../../runtime/rooms/client.js';
import type { Context } from '../context.js';
import { CommandError } from '../failure.js';

/** Calls the room service, and throws a `CommandError` if it refuses. */
export function callRoomsOrFail<Value>(
  { visitor }: Context,
  ask: (rooms: RoomClient) => RoomResult<Value>,
): Value {
  if (!visitor) throw new Error('Rooms exist only on a host');
  const answer = ask(visitor.rooms);
  if (answer.ok) return answer.value;
  throw new CommandError((t) => ({ ...t.notices.refusals(0), ...t.roomRefusals })[answer.reason]);
}

export async function runRoom(
  enter: (rooms: RoomClient, digits: number) => RoomResult<Projection>,
  context: Context,
): Promise<number> {
  const { runApp } = await import('../app.js');
  const { digits } = await context.withPlayer(async (player) => player.settings());
  const room = callRoomsOrFail(context, (rooms) => enter(rooms, digits));
  return runApp({ at: 'room', room }, context);
}
