// Works out the skill of whole games, as their analyses would give it, for a room's results.
import { type GameOf, type GameRecord, replay } from '../../engines/game.js';
import type { GameName } from '../../engines/games.js';
import { gradeGame } from './analyse.js';

type Grading = Generator<number, number | undefined>;

/** A crossing is a run of coin tosses, so it has no skill. */
const graders: { [Name in GameName]: ((game: GameOf<Name>) => Grading) | undefined } = {
  baseball: ({ rules, state }) => gradeGame(rules, state.clues.slice()),
  bridge: undefined,
};

export function* gradeGames(records: readonly GameRecord[]): Generator<number, (number | undefined)[]> {
  const skills: (number | undefined)[] = [];
  for (const record of records) {
    const [game, grade] = [replay(record), graders[record.game]];
    skills.push(game.ok && grade ? yield* grade(game.value as never) : undefined);
  }
  return skills;
}
