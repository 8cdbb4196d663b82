// Stores the skill of each analysed game, so that the statistics can show a trend without analysing again.
import type { PlayerFile } from './players/player-file.js';
import { playerId } from './players/players.js';
import type { Write } from './sqlite/write-queue.js';

export type Skills = {
  saveSkill(id: string, skill: number): void;
  /** Returns the skills, 0 to 100, of the last `limit` analysed games, oldest first. Practice is left out. */
  recentSkills(limit: number): number[];
};

const writeSkill: Write<{ owner: string; id: string; skill: number }> = (sql, { owner, id, skill }) => {
  sql.run('UPDATE games SET skill = ? WHERE player = ? AND id = ?', skill, playerId(sql, owner), id);
};

const latestSkills = `
  SELECT skill FROM games WHERE player = ? AND skill NOT NULL AND mode <> 'practice'
  ORDER BY played_at DESC LIMIT ?`;

export const skillsOf = ({ database, owner, read }: PlayerFile): Skills => ({
  saveSkill: (id, skill) =>
    void database.save(writeSkill, { owner, id, skill }, { owner, replaces: `skill ${id}` }),
  recentSkills(limit) {
    const rows = read((sql, player) => sql.all<{ skill: number }>(latestSkills, player, limit)) ?? [];
    return rows.map(({ skill }) => skill).reverse();
  },
});
