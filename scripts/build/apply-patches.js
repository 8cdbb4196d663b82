import { readFileSync } from 'node:fs';

const packageOf = (file) => file.split('/')[0];
/** The part of a path from its package's name on, under npm or pnpm. */
const withinPackage = (path) => path.replaceAll('\\', '/').split('/node_modules/').at(-1);

/** The packages whose insides a change relies on. */
const patchedPackage = (change) => packageOf(change.file ?? change.in ?? change.imported);

function checkPinned(changes) {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of new Set(changes.map(patchedPackage))) {
    const { version } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'));
    if (devDependencies[name] !== version) {
      throw new Error(`${name} is patched, so package.json must pin the ${version} that is installed`);
    }
  }
}

/** An esbuild plugin that makes every change of every patch, or fails the build. */
export function applyPatches(patches) {
  const changes = patches.flatMap((patch) =>
    patch.changes.map((change) => ({ ...change, name: patch.name })),
  );
  const missed = new Set(changes);
  checkPinned(changes);

  function replaceImport({ path, importer, kind }) {
    const change = changes.find(
      (each) => each.imported === path && (!each.in || each.in === packageOf(withinPackage(importer))),
    );
    // `require` gives the original, so that a replacement can fall back on it.
    if (!change || kind === 'require-call') return undefined;
    missed.delete(change);
    return { path: change.replacement };
  }

  function editFile({ path }) {
    const edits = changes.filter(({ file }) => file === withinPackage(path));
    if (edits.length === 0) return undefined;
    let contents = readFileSync(path, 'utf8');
    for (const edit of edits) {
      const edited = contents.replace(edit.text, edit.replacement);
      if (edited !== contents) missed.delete(edit);
      contents = edited;
    }
    return { contents };
  }

  const failureOf = ({ name, file, text, imported }) => ({
    text: `The patch "${name}" did not apply: ${file ? `no ${text} in ${file}` : `no import of ${imported}`}`,
  });

  return {
    name: 'patches',
    setup(build) {
      build.onResolve({ filter: /^/ }, replaceImport);
      build.onLoad({ filter: /node_modules/ }, editFile);
      build.onEnd(() => ({ errors: [...missed].map(failureOf) }));
    },
  };
}
