import type { RoomScreen, Screen, State } from '../machine/state.js';
import { uncovered } from '../machine/step.js';
import type { HelpTopic } from '../text/help.js';
import type { Messages } from '../text/index.js';
import { roomHelp } from './rooms/captions.js';

function topicOf(screen: Exclude<Screen, RoomScreen | { name: 'code' }>): HelpTopic {
  switch (screen.name) {
    case 'board':
      if (screen.asking.for === 'notes') return 'notes';
      if (['chance', 'position', 'number'].includes(screen.asking.for)) return 'chances';
      return screen.game.mode === 'versus' ? 'versus' : 'baseball';
    case 'puzzle':
      return screen.asking.for === 'notes' ? 'notes' : 'puzzle';
    case 'solution':
      return 'puzzle';
    case 'digits':
      return 'baseball';
    case 'name':
      return 'settings';
    case 'length':
      return 'bridge';
    case 'level':
    case 'secret':
      return 'versus';
    case 'move':
      return 'analysis';
    case 'share':
    case 'help':
      return 'result';
    default:
      return screen.name;
  }
}

/** The rules that `?` shows over the top screen. */
export function rulesOf(state: State, t: Messages): readonly string[] {
  const { screen } = state;
  switch (screen.name) {
    case 'room':
      return roomHelp(screen, t);
    case 'room-question':
      return rulesOf(uncovered(state) ?? state, t);
    case 'rooms':
    case 'new-room':
    case 'room-option':
      return t.rooms.rules.rooms;
    case 'code':
      return t.rooms.rules.code;
    default:
      return t.help.rules[topicOf(screen)];
  }
}
