// Carries out the coach's effects. Hints and puzzles are worked out in the worker, while this player's keys wait.
import type { CoachEffect, Report } from '../machine/events.js';
import { drawId } from './stored.js';
import { drawSeed, type World } from './world.js';

export async function askCoach(effect: CoachEffect, world: World): Promise<Report | undefined> {
  switch (effect.type) {
    case 'find-hint': {
      const { id, request } = effect;
      return { type: 'hint', id, notes: request.notes, advice: await world.runJob('hint', request) };
    }
    case 'check-enough': {
      const { candidates } = await import('../solver/candidates.js');
      const isEnough = candidates(effect.size, effect.clues).length === 1;
      return isEnough ? { type: 'nudge', id: effect.id, nudge: 'enough' } : undefined;
    }
    case 'make-puzzle': {
      const { standing } = world.player.puzzleProgress();
      const { size, level = standing.level, language } = effect;
      const [made] = await world.runJob('puzzles', {
        size,
        level,
        count: 1,
        seed: drawSeed(world.random),
        language,
      });
      return made && { type: 'puzzle', puzzle: { ...made, id: drawId(world).id, standing } };
    }
  }
}
