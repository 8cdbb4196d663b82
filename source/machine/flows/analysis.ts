import type { Game } from '../../engines/game.js';
import type { Flow } from '../flow.js';
import { type Binding, scrolling } from '../keys.js';
import type { ScreenOf, State } from '../state.js';
import { cover, type Step, show } from '../step.js';

/** From the menu it takes the menu's place, so that leaving loads the menu afresh. */
export const openAnalysis = (state: State, game: Game, number?: number): Step =>
  (state.screen.name === 'menu' ? show : cover)(state, { name: 'analysis', game, number, progress: 0 });

export const shareKey = (state: State, game: Game): Binding => ({
  keys: ['s'],
  label: (t) => t.games.share,
  shown: ['spare'],
  run: () => cover(state, { name: 'share', game }, { type: 'share', game }),
});

export const analysisFlow: Flow<ScreenOf<'analysis'>> = {
  keys(state, { game }) {
    const share = shareKey(state, game);
    return { scroll: scrolling, share: { ...share, keys: [...share.keys, 'Enter'] } };
  },
  receive(state, screen, event) {
    if (event.type === 'progress') return show(state, { ...screen, progress: event.progress });
    return event.type === 'analysed' ? show(state, { ...screen, analysis: event.analysis }) : undefined;
  },
  subscriptions: (_, { game }) => (game.game === 'baseball' ? [{ type: 'analysis', id: game.id, game }] : []),
};
