import { lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * For `npm install -g` from git, npm prepares a temporary clone with a second npm, which inherits
 * "global" (npm/cli#8440). That one sets aside the folder the first is filling, and links the clone
 * in its place, so the result would be a link to nothing. This puts the folder back.
 */
export function undoGlobalLink(name) {
  const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix } = process.env;
  if (!preparingClone || !prefix) return;
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const link = join(modules, name);
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync('.')) return;

  unlinkSync(link);
  const setAside = readdirSync(modules).find((entry) => entry.startsWith(`.${name}-`));
  if (setAside) renameSync(join(modules, setAside), link);
  else mkdirSync(link);
}
