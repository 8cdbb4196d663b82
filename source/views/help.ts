import type { RuleOptions } from '../engines/contract.js';
import type { Screen, State } from '../machine/state.js';
import { uncovered } from '../machine/step.js';
import type { Messages } from '../text/index.js';
import { roomHelp } from './rooms/captions.js';

function screenHelp(state: State, t: Messages): readonly string[] {
  const { screen } = state;
  const { rules } = t.help;
  switch (screen.name) {
    case 'board':
      if (screen.asking.for === 'notes') return rules.notes;
      if (['chance', 'position', 'number'].includes(screen.asking.for)) return rules.chances;
      return screen.game.mode === 'versus' ? rules.versus : rules.baseball;
    case 'puzzle':
      return screen.asking.for === 'notes' ? rules.notes : rules.puzzle;
    case 'puzzle-levels':
    case 'solution':
      return rules.puzzle;
    case 'digits':
      return rules.baseball;
    case 'name':
      return rules.settings;
    case 'length':
      return [...rules.bridge, ...t.signs.rules];
    case 'bridge':
      return screen.game.rules.signs ? [...t.signs.rules, ...rules.bridge] : rules.bridge;
    case 'level':
    case 'secret':
      return rules.versus;
    case 'friend-rules':
    case 'friend-secret':
    case 'friend':
      return t.friends.rules;
    case 'challenge':
    case 'challenge-rules':
      return t.friends.challengeRules;
    case 'move':
      return rules.analysis;
    case 'share':
    case 'help':
      return rules.result;
    case 'room':
      return [...(screen.room.rules.signs ? t.signs.rules : []), ...roomHelp(screen, t)];
    case 'room-name':
    case 'room-info':
    case 'room-question':
      return screenHelp(uncovered(state) ?? state, t);
    case 'rooms':
    case 'new-room':
    case 'room-option':
      return t.rooms.rules.rooms;
    case 'lost-seat':
    case 'code':
      return t.rooms.rules.code;
    default:
      return rules[screen.name];
  }
}

function optionsOn(screen: Screen): RuleOptions {
  if ('game' in screen) return screen.game.rules;
  if ('room' in screen) return screen.room.rules;
  if ('choice' in screen) return screen.choice.rules;
  return 'rules' in screen ? screen.rules : {};
}

/** Returns the paragraphs that `?` shows over the top screen. A game's options come first, as they change the rest. */
export function helpText(state: State, t: Messages): readonly string[] {
  const { zero, innings } = optionsOn(state.screen);
  const { help } = t.games.options;
  return [...(zero ? [help.zero] : []), ...(innings ? [help.innings(innings)] : []), ...screenHelp(state, t)];
}
