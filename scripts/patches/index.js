// Every way in which the bundle differs from its dependencies as published. The source needs none of
// them: `npm run dev` runs without. `npm run bench -- patches` measures each.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

const inlineWasm = /(?<=data:application\/octet-stream;base64,)[\w+/=]{100,}/;
const yogaLoader = 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';

export const yogaWasm = () =>
  Buffer.from(readFileSync(`node_modules/${yogaLoader}`, 'utf8').match(inlineWasm)[0], 'base64');

const editsOf = (file, edits) => edits.map(([text, replacement]) => ({ file, text, replacement }));
const inInk = (imported, file) => ({ in: 'ink', imported, replacement: here(file) });

/**
 * A change either answers an import made `in` a package with a file from this folder, or edits the
 * text of a package's `file`. A patch that `isNeeded` makes the bundle work; the others make it fast.
 * The tests' own copy of Ink has each patch that `draws`.
 */
export const patches = [
  {
    name: 'synchronous Yoga',
    isNeeded: true,
    changes: [
      { imported: 'yoga-layout', replacement: here('yoga.ts') },
      { file: yogaLoader, text: inlineWasm, replacement: '' },
    ],
  },
  {
    // DEV=true would have Ink await React's devtools, which are not installed.
    name: 'no devtools',
    isNeeded: true,
    changes: ['ink/build/reconciler.js', 'ink/build/ink.js'].map((file) => ({
      file,
      text: /isDev\(\)/g,
      replacement: 'false',
    })),
  },
  {
    name: 'elements and frames',
    draws: true,
    changes: [
      inInk('./dom.js', 'dom.ts'),
      inInk('./renderer.js', 'renderer.ts'),
      { file: 'ink/build/components/Box.js', text: /.*/s, replacement: "export default 'ink-box';" },
      { file: 'ink/build/components/Text.js', text: /.*/s, replacement: "export default 'ink-text';" },
      {
        file: 'ink/build/reconciler.js',
        text: 'export default createReconciler(',
        replacement: `import { DiscreteEventPriority } from 'react-reconciler/constants.js';
          import { withElements } from ${JSON.stringify(here('elements.ts'))};
          export default ((ink) => createReconciler(withElements(ink, DiscreteEventPriority)))(`,
      },
    ],
  },
  {
    // Ink describes a key anew for each listener, and each listener subscribes anew at each render.
    // Keys that begin in ASCII are remembered: source/terminal/keys.ts lets only so many of them through.
    // app.ts says why Ink's App goes too.
    name: 'direct keys',
    draws: true,
    changes: [
      inInk('./components/App.js', 'app.ts'),
      // The hooks that need Ink's own App are taken away, so that to import one fails the build.
      { file: 'ink/build/index.js', text: /^export \{ default as use(?!Input).*/gm, replacement: '' },
      ...editsOf('ink/build/hooks/use-input.js', [
        [/^const useInput = .*/m, "import { useRef } from 'react'; const known = new Map(); $&"],
        [/useEffect\(.*?setRawMode\]\);/s, 'const latest = useRef(); latest.current = inputHandler;'],
        ['const keypress =', 'if (known.has(data)) return latest.current(...known.get(data)); $&'],
        [
          'inputHandler(input, key)',
          "if (data < '\\x80') known.set(data, [input, key]); latest.current(input, key)",
        ],
        [', inputHandler]', ']'],
      ]),
    ],
  },
  {
    // ink-text-input runs an effect and a second render after each letter, to put its cursor where it already is.
    name: 'one render of a field',
    draws: true,
    changes: [
      {
        file: 'ink-text-input/build/index.js',
        text: /(useEffect\(\(\) => \{)(.*\[)(?=originalValue, focus)/s,
        replacement:
          'const isAstray = cursorOffset > originalValue.length || highlightPastedText; $1 if (!isAstray) return; $2 isAstray && ',
      },
    ],
  },
  {
    name: 'direct Yoga calls',
    changes: [
      {
        file: yogaLoader,
        text: 'function(){arguments.length!==l&&',
        replacement: 'g&&h.directCall(b,d,e)||$&',
      },
    ],
  },
  {
    name: 'string widths',
    draws: true,
    changes: [{ imported: 'string-width', replacement: here('string-width.ts') }],
  },
  {
    name: 'segmenter',
    draws: true,
    changes: [
      {
        file: 'slice-ansi/tokenize-ansi.js',
        text: /const GRAPHEME_SEGMENTER = .*/,
        replacement: `import * as GRAPHEME_SEGMENTER from ${JSON.stringify(here('../../source/terminal/graphemes.ts'))};`,
      },
    ],
  },
  {
    name: 'unused parts of Ink',
    changes: ['es-toolkit/compat', 'patch-console', 'signal-exit', 'terminal-size', 'cli-cursor'].map(
      (name) => inInk(name, 'unused.ts'),
    ),
  },
  {
    name: 'React as a module',
    changes: ['react', 'react/jsx-runtime'].map((imported) => ({ imported, replacement: here('react.js') })),
  },
  {
    // meow sets up all that reading a package.json takes, licence tables too, though it is handed its own.
    name: 'lean meow',
    changes: [
      {
        file: 'meow/build/dependencies.js',
        text: /^import \{ execFile \}.*|^promisify\(execFile\);|(?<=^var \w+ = )require(Lib\$1|Normalize)\(\)/gm,
        replacement: 'undefined;',
      },
      // It also changes the case of flags with all of Unicode in mind, though ours are ASCII.
      {
        file: 'meow/build/dependencies.js',
        text: 'function camelCase(input, options) {',
        replacement: '$& return input.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());',
      },
      {
        file: 'meow/build/dependencies.js',
        text: /^function decamelize\([^)]*\) \{/m,
        replacement: "$& return text.replace(/[A-Z]/g, (letter) => '-' + letter.toLowerCase());",
      },
    ],
  },
];
