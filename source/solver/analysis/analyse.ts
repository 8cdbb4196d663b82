import { baseballEngine, type Clue, startingPoints } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { aceMoves } from '../ace.js';
import { deduce } from '../coach/deduce.js';
import type { DeductionStep } from '../coach/steps.js';
import { unpack } from '../packed.js';
import { eachTurn, type ReviewStep, reviewer, type Turn, turnsOf } from './review.js';
import { findUnspent, type Unspent } from './unspent.js';
import { goodSkill } from './verdict.js';

export type GameToAnalyse = {
  readonly rules: Rules;
  readonly secret: string;
  /** The player's guesses and chances, with spaces between. One string crosses to a thread in no time. */
  readonly moves: string;
  /** Whether the game had its chances. */
  readonly chances: boolean;
};

/** One step of a deduction as a sentence, by language. */
export type Reason = Readonly<Record<string, string>>;

/** What was known from the move at index `from` on, until a clue ruled something out. */
type Situation = {
  readonly from: number;
  /** What could be deduced by then. */
  readonly reasons: readonly Reason[];
  /** The secrets that were left, if they were few. */
  readonly answers?: readonly string[];
};

export type Analysis = {
  readonly steps: readonly ReviewStep[];
  readonly situations: readonly Situation[];
  /** The mean skill of the moves. An opening guess is left out, because all of those are equally good. */
  readonly skill?: number;
  /** The index of the move that lost most or, if none lost anything, of the luckiest. */
  readonly keyMove?: number;
  /** The indexes of the guesses worth trying again, in the order played. */
  readonly retries: readonly number[];
  readonly unspent?: Unspent;
  /** The Ace's game against the same secret, with chances if the player took one. */
  readonly aceGame: readonly { readonly clue: Clue; readonly before: number; readonly after: number }[];
  /** The guesses in that game. */
  readonly ace: number;
};

type Explain = (step: DeductionStep, clues: readonly Clue[]) => Reason;

const fewAnswers = 24;
const mostRetries = 3;

/** Each move is played on a new game, because only its answer is wanted. */
const cluesOf = (rules: Rules, secret: string, moves: readonly string[]): Clue[] =>
  moves.flatMap((move) => {
    const played = baseballEngine.play(baseballEngine.start(rules, secret), move);
    return played.ok ? played.value.clues.slice() : [];
  });

function playAce(rules: Rules, secret: string, withChances: boolean): Analysis['aceGame'] {
  const clues = cluesOf(rules, secret, aceMoves(rules, secret, withChances ? startingPoints(rules) : 0));
  return turnsOf(rules, clues).map(({ clue, before, after }) => ({
    clue,
    before: before.secrets.length,
    after: after.secrets.length,
  }));
}

function judge(
  turns: readonly Turn[],
  steps: readonly ReviewStep[],
): Pick<Analysis, 'skill' | 'keyMove' | 'retries'> {
  const firstGuess = turns.findIndex(({ clue }) => clue.kind === 'guess');
  const chosen = turns
    .map(({ clue, before }, index) => {
      const { skill, luck } = (steps[index] as ReviewStep).grade;
      return { clue, before, skill, luck, index };
    })
    .slice(firstGuess === 0 ? 1 : 0);
  if (chosen.length === 0) return { retries: [] };

  const worstFirst = chosen.toSorted(
    (one, other) => one.skill - other.skill || (one.skill === 100 ? other.luck - one.luck : 0),
  );
  const retried = new Set<Turn['before']>();
  const retries = worstFirst
    .filter(({ clue, skill, index }) => clue.kind === 'guess' && index > firstGuess && skill < goodSkill)
    .filter(({ before }) => !retried.has(before) && retried.add(before))
    .slice(0, mostRetries)
    .map(({ index }) => index)
    .sort((one, other) => one - other);
  const skill = Math.floor(chosen.reduce((sum, move) => sum + move.skill, 0) / chosen.length);
  return { skill, keyMove: worstFirst[0]?.index, retries };
}

/** Yields the share that is done after each move, so that its caller can show progress or pause it. */
export function* analyseGame(game: GameToAnalyse, explain: Explain): Generator<number, Analysis> {
  const { rules, secret, moves, chances } = game;
  const clues = cluesOf(rules, secret, moves.split(' '));
  const turns: Turn[] = [];
  const reviewTurn = reviewer(rules, clues);
  const steps: ReviewStep[] = [];
  const situations: Situation[] = [];
  for (const turn of eachTurn(rules, clues)) {
    const index = turns.push(turn) - 1;
    yield index / clues.length;
    steps.push(reviewTurn(turn));
    if (turn.before === turns[index - 1]?.before) continue;
    const { secrets, told } = turn.before;
    const useful = told.flatMap((at) => clues[at] ?? []);
    const reasons = deduce(rules, useful).map((step) => explain(step, useful));
    situations.push({
      from: index,
      reasons,
      ...(secrets.length <= fewAnswers && { answers: secrets.map(unpack) }),
    });
  }
  yield 1;
  const tookChance = clues.some(({ kind }) => kind !== 'guess');
  const aceGame = playAce(rules, secret, tookChance);
  return {
    steps,
    situations,
    ...judge(turns, steps),
    unspent: chances ? findUnspent(rules, secret, turns) : undefined,
    aceGame,
    ace: aceGame.filter(({ clue }) => clue.kind === 'guess').length,
  };
}

/** Returns the skill that `analyseGame` would give, without the rest of the analysis. */
export function* gradeGame(rules: Rules, clues: readonly Clue[]): Generator<number, number | undefined> {
  const turns: Turn[] = [];
  const reviewTurn = reviewer(rules, clues);
  const steps: ReviewStep[] = [];
  for (const turn of eachTurn(rules, clues)) {
    yield turns.push(turn) / clues.length;
    steps.push(reviewTurn(turn));
  }
  return judge(turns, steps).skill;
}

/** A retry is a guess in place of the one at `index`. */
export type Retry = Omit<GameToAnalyse, 'chances'> & { readonly index: number; readonly guess: string };

/** Reviews a retry exactly as if it had been played in the game. */
export function reviewRetry({ rules, secret, moves, index, guess }: Retry): ReviewStep {
  const played = cluesOf(rules, secret, [...moves.split(' ', index), guess]);
  return reviewer(rules, played)(turnsOf(rules, played)[index] as Turn);
}
