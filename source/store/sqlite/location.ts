import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';

export function dataFolder(
  flag: string | undefined,
  env: Readonly<Record<string, string | undefined>>,
): string {
  return resolve(flag ?? (env.STRIKEBALL_HOME || envPaths('strikeball', { suffix: '' }).data));
}

export const databaseFile = (folder: string): string => join(folder, 'strikeball.db');

/** SQLite refuses a URI that names a machine, so the server of a UNC path stays part of the path. */
export function databaseUri(
  file: string,
  query: string,
  platform: NodeJS.Platform = process.platform,
): string {
  const { host, pathname } = pathToFileURL(file, { windows: platform === 'win32' });
  return `file://${host && `//${host}`}${pathname}?${query}`;
}
