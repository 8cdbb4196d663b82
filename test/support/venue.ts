import { onTestFinished } from 'vitest';
import type { Projection } from '../../source/engines/rooms/projection.js';
import type { RoomAction, RoomResult } from '../../source/engines/rooms/room.js';
import { got } from '../runtime/rooms/helpers.js';
import { seeded } from '../solver/reference.js';
import { open } from '../store/helpers.js';
import { startRooms } from './rooms.js';
import type { Setup } from './session.js';

export const entrance = {
  address: '192.168.10.21',
  sshPort: 2222,
  webUrl: 'http://192.168.10.21:8080',
  isLocalOnly: false,
};

/** A host's rooms without SSH in between, on a clock that moves only when told to. */
export function venue() {
  const store = open();
  let time = Date.UTC(2026, 11, 25);
  const service = startRooms(store, { time: { date: () => time, uptime: () => time }, random: seeded(7) });
  onTestFinished(service.close);

  function visit(name: string, { guest = false } = {}) {
    const key = guest ? undefined : name;
    const { client: rooms } = service.connect({ key, address: '', name: () => name, keepGames() {} });
    const act = (code: string, action: RoomAction) => got(rooms.act(code, action));
    return {
      rooms,
      act,
      play(code: string, moves: string) {
        for (const move of moves.split(' ')) act(code, { type: 'play', move });
      },
      /** Is in the room without an app. Gives its code. */
      stay(entered: RoomResult<Projection>) {
        const { code } = got(entered);
        rooms.subscribe(code, 'seated', () => {});
        return code;
      },
      /** Their app: in the room that they have entered, or else at the menu. */
      app: (entered?: RoomResult<Projection>): Setup => ({
        rooms,
        guest,
        user: name,
        entrance,
        player: store.player(name, name),
        opening: entered && { at: 'room', room: got(entered) },
      }),
    };
  }
  function pass(ms: number) {
    time += ms;
  }
  return { visit, pass };
}
