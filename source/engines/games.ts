// The table of games. Each other layer has one table like it, so the compiler finds what a new game lacks.
import { baseballEngine } from './baseball.js';
import { bridgeEngine } from './bridge.js';
import type { Engine, Random, Rules } from './contract.js';

const engines = { baseball: baseballEngine, bridge: bridgeEngine };

export type GameName = keyof typeof engines;

/** Challenge codes number the games in this order, so a new one goes at the end. */
export const gameNames = Object.keys(engines) as readonly GameName[];

export type GameState<Name extends GameName = GameName> = ReturnType<(typeof engines)[Name]['start']>;
export type GameView<Name extends GameName = GameName> = ReturnType<(typeof engines)[Name]['view']>;
export type RivalView<Name extends GameName = GameName> = ReturnType<
  (typeof engines)[Name]['race']['rivalView']
>;

export const engineOf = (game: GameName): Engine<GameState, GameView, RivalView> => engines[game];

export function drawSecret(game: GameName, rules: Rules, random: Random): string {
  const engine = engineOf(game);
  return engine.secretAt(rules, random(engine.countSecrets(rules)));
}

/** Whether `secret` is a secret of a game with these rules, in its clean form. */
export function isSecretOf(game: GameName, rules: Rules, secret: string): boolean {
  const parsed = engineOf(game).parseSecret(secret, rules);
  return parsed.ok && parsed.value === secret && secret.length === rules.size;
}
