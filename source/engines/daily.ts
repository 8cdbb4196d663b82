import { countSecrets, secretAt } from './baseball.js';

export const dailyGame = { game: 'baseball', rules: { size: 4 } } as const;

/** The daily secret that a 32-bit hash of its date stands for. */
export const secretFromHash = (hash: number): string =>
  secretAt(dailyGame.rules, hash % countSecrets(dailyGame.rules));

/** A day's secret is the same for everyone and in every version: it comes from a mixed FNV-1a hash of the date. */
export function dailySecret(day: string): string {
  let hash = 0x811c9dc5;
  for (const character of day) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return secretFromHash((hash ^ (hash >>> 16)) >>> 0);
}
