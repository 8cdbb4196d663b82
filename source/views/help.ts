import type { Screen } from '../machine/state.js';
import type { HelpTopic } from '../text/help.js';

/** The page of rules that `?` shows over a screen. */
export function topicOf(screen: Screen): HelpTopic {
  switch (screen.name) {
    case 'board':
      if (screen.asking.for === 'notes') return 'notes';
      if (['chance', 'position', 'number'].includes(screen.asking.for)) return 'chances';
      return screen.game.mode === 'versus' ? 'versus' : 'baseball';
    case 'digits':
      return 'baseball';
    case 'name':
      return 'settings';
    case 'length':
      return 'bridge';
    case 'level':
    case 'secret':
      return 'versus';
    case 'share':
    case 'help':
      return 'result';
    default:
      return screen.name;
  }
}
