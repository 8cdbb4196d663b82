import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(
  flag: string | undefined,
  env: Readonly<Record<string, string | undefined>>,
): string {
  return resolve(flag ?? (env.STRIKEBALL_HOME || envPaths('strikeball', { suffix: '' }).data));
}

export const databaseFile = (folder: string): string => join(folder, 'strikeball.db');
