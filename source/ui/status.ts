import { isNamed } from '../machine/keys.js';
import type { ScreenStatus } from '../terminal/status.js';
import { type KeyView, shownIn } from '../views/keys.js';
import type { View } from '../views/view.js';

/** A command needs only its first key. The keys that move a cursor each do something else. */
function buttonsOf({ keys, label, isCommand }: KeyView): ScreenStatus['keys'] {
  const pressable = keys.filter((key) => isNamed(key) || /^[!-~]$/.test(key));
  return (isCommand ? pressable.slice(0, 1) : pressable).map((key) => ({ key, label }));
}

export function screenStatusOf(view: View): Omit<ScreenStatus, 'takesWords'> {
  const { settings, user, keys, covered } = view;
  const room = [...covered, view].flatMap(({ screen }) => (screen.name === 'room' ? screen.room : [])).at(-1);
  return {
    language: settings.language,
    playerName: settings.name || user,
    keys: shownIn(keys, 'footer', 'spare').flatMap(buttonsOf),
    room: room && { code: room.code, isSeated: room.you !== undefined },
  };
}
