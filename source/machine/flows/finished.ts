// What can be done with a finished game: play again, analyse, share.
import type { Game } from '../../engines/game.js';
import type { Effect, Event } from '../events.js';
import type { ScreenOf, State } from '../state.js';
import { deal, notOffered, type Step, show, stay, toMenu } from '../step.js';

export function openAnalysis(state: State, game: Game, number?: number): Step {
  const under = state.screen.name === 'menu' ? undefined : state.screen;
  const effects: Effect[] =
    game.game === 'baseball'
      ? [{ type: 'analyse', job: { secret: game.secret, clues: [...game.clues] } }]
      : [];
  return show(state, { name: 'analysis', game, number, progress: 0, under }, ...effects);
}

function share(state: State, game: Game): Step {
  return show(state, { name: 'share', game, under: state.screen }, { type: 'share', game });
}

/** A set puzzle is spent once it is solved, so playing again always draws a new one. */
function playAgain(state: State, finished: Game): Step {
  const { game, secret } = finished;
  const size = secret.length;
  if (finished.mode === 'versus') return show(state, { name: 'secret', size, level: finished.rival.level });
  return deal(state, { game, size, mode: 'free' });
}

export function reduceResult(state: State, result: ScreenOf<'result'>, event: Event): Step | undefined {
  if (event.type === 'day') return show(state, { ...result, day: event.day });
  if (event.type !== 'answer') return undefined;
  switch (event.text) {
    case '':
      return playAgain(state, result.game);
    case 'a':
      return openAnalysis(state, result.game);
    case 's':
      return share(state, result.game);
    default:
      return notOffered(state);
  }
}

export function reduceAnalysis(state: State, screen: ScreenOf<'analysis'>, event: Event): Step | undefined {
  switch (event.type) {
    case 'progress':
      return show(state, { ...screen, progress: event.progress });
    case 'analysed':
      return show(state, { ...screen, analysis: event.analysis });
    case 'answer':
      return event.text === 's' ? share(state, screen.game) : notOffered(state);
    case 'back': {
      const left = screen.under ? show(state, screen.under) : toMenu(state);
      return stay(left.state, { type: 'stop-analysis' }, ...left.effects);
    }
    default:
      return undefined;
  }
}
