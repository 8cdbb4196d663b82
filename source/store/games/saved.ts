// One player's games, move by move. What the store still holds is laid over what the file says.
import { type Game, type GameRecord, recordOf } from '../../engines/game.js';
import type { Allowance } from '../players/allowance.js';
import type { PlayerFile } from '../players/player-file.js';
import { readGame } from './read.js';
import { findGame, type Save, writeGame, writeNotes } from './write.js';

export type GameStore = {
  /**
   * Stores the game with its moves from index `from` on. If another terminal has moved in it, or has
   * begun the same daily, stores nothing and returns the game as that terminal left it.
   */
  save(game: Game, from: number, now: number): GameRecord | undefined;
  /** The same news for saves that were held, and were found to be overtaken later. Each is given once. */
  takeOvertaken(): [id: string, found: GameRecord][];
  saveNotes(id: string, notes: string): void;
  game(id: string): GameRecord | undefined;
};

/** The saves that have yet to reach the file, in the order last played. */
export const heldGames = ({ database, owner }: PlayerFile): Save[] => database.held(writeGame, owner);

export const heldNotes = ({ database, owner }: PlayerFile, id: string): string | undefined =>
  database.held(writeNotes, owner).find((held) => held.id === id)?.notes;

/** As the file's own `status` has it. */
export const isUntouched = ({ moves, mode, notes }: Game): boolean =>
  moves.length === 0 && mode === 'free' && notes === '';

export function savedGamesOf(file: PlayerFile, allowance?: Allowance): GameStore {
  const { database, owner } = file;
  /** What was found in place of a game, by its id, until the caller has been told. */
  const overtaken = new Map<string, GameRecord>();
  /** Its row goes if another terminal turns to another game, so it is stored again before its first notes. */
  let untouched: Save | undefined;

  const withNotes = <Any extends Game | GameRecord>(game: Any): Any => ({
    ...game,
    notes: heldNotes(file, game.id) ?? game.notes,
  });

  function send(save: Save): void {
    const { id } = save.game;
    const onSaved = (found?: GameRecord): unknown => found && overtaken.set(id, found);
    database.save(writeGame, save, { owner, replaces: `game ${id}`, onSaved });
  }

  /** Spares each move after a game's first a look into the file. */
  let lastAdmitted: string | undefined;

  function store(game: Game, from: number, now: number): void {
    const isSameDaily = (other: Game): boolean =>
      !!game.day && other.day === game.day && other.secret === game.secret;
    const held = heldGames(file).find((save) => save.game.id === game.id || isSameDaily(save.game));
    if (held && (held.game.id !== game.id || held.game.moves.length > from)) {
      overtaken.set(game.id, withNotes(recordOf(held.game)));
      return;
    }
    const isNew = (): boolean =>
      !held && game.id !== lastAdmitted && !file.read((sql, player) => findGame(sql, player, game.id));
    if (allowance && !allowance.admits(game, from, now, isNew)) return;
    lastAdmitted = game.id;
    const assisted = game.assisted || (held?.game.assisted ?? false);
    const save = { owner, game: { ...withNotes(game), assisted }, from: held?.from ?? from, now };
    untouched = isUntouched(game) ? save : undefined;
    send(save);
  }

  return {
    save(game, from, now) {
      if (!overtaken.has(game.id)) store(game, from, now);
      const found = overtaken.get(game.id);
      overtaken.delete(game.id);
      return found;
    },

    takeOvertaken() {
      const news = [...overtaken];
      overtaken.clear();
      return news;
    },

    saveNotes(id, notes) {
      if (untouched?.game.id === id && !heldGames(file).some(({ game }) => game.id === id)) send(untouched);
      untouched = undefined;
      database.save(writeNotes, { owner, id, notes }, { owner, replaces: `notes ${id}` });
    },

    game(id) {
      overtaken.delete(id);
      const held = heldGames(file).find(({ game }) => game.id === id);
      const record = held ? recordOf(held.game) : file.read((sql, player) => readGame(sql, player, id));
      return record && withNotes(record);
    },
  };
}
