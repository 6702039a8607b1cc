import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const own = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));
const WIDTH = JSON.stringify(own('text/width.ts'));

/** Replaces text in a dependency, and fails the build if a new version no longer has it. */
function patch(file, pattern, replacement) {
  const source = readFileSync(file, 'utf8');
  if (source.search(pattern) < 0) throw new Error(`${file} no longer holds ${pattern}.`);
  return { contents: source.replace(pattern, replacement) };
}

const YOGA = `
  import { readFileSync } from 'node:fs';
  const yoga = {
    instantiateWasm(imports, ready) {
      const code = new WebAssembly.Module(readFileSync(__dirname + '/yoga.wasm'));
      ready(new WebAssembly.Instance(code, imports));
    },
  };
  loadYoga(yoga);
  const Yoga = wrapAssembly(yoga);`;

/**
 * What stands in for some of Ink's modules and dependencies. Parlour keeps the terminal, the keys
 * and errors to itself (see src/screen), so most of these would be loaded and never used.
 */
const STAND_INS = {
  'string-width': `export { widthOf as default } from ${WIDTH};`,
  './output.js': `export { default } from ${JSON.stringify(own('ink/grid.ts'))};`,
  './devtools.js': '',
  './ErrorOverview.js': 'export default () => null;',
  // It takes cursor moves out of text. The translator has done so, and the grid passes on none.
  './sanitize-ansi.js': 'export default (text) => text;',
  '#supports-color': 'export default { stdout: false, stderr: false };',
  'ansi-escapes': 'export default { cursorTo() {} };',
  'node:process': 'export default process;',
  'cli-cursor': 'export default { show() {}, hide() {} };',
  'es-toolkit/compat': 'export const throttle = (work) => work;',
  'is-in-ci': 'export default false;',
  'patch-console': 'export default () => () => {};',
  'signal-exit': 'export default () => () => {};',
  'terminal-size': 'export default () => ({});',
};

const SEGMENTER = /new Intl\.Segmenter\([^)]*\)/g;
const QUICK_SEGMENTER = `\nimport { quickSegmenter } from ${JSON.stringify(own('ink/segmenter.ts'))};`;

/** Makes Ink quick to start and to repaint. Its version is pinned, and terminal tests guard this. */
export function leanInk(assets) {
  return {
    name: 'lean-ink',
    setup(build) {
      // Yoga would fetch() its WebAssembly from a data URL, which loads Node's whole HTTP client.
      build.onLoad({ filter: /yoga-layout.dist.src.index\.js$/ }, ({ path }) =>
        patch(path, /const Yoga = wrapAssembly\(await loadYoga\(\)\);/, YOGA),
      );
      build.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, ({ path }) =>
        patch(path, /import\.meta\.url|(?<=;base64,)[\w+/=]{1000,}/g, (found) => {
          if (found === 'import.meta.url') return '""';
          assets.set('yoga.wasm', Buffer.from(found, 'base64'));
          return '';
        }),
      );
      build.onResolve(
        { filter: new RegExp(`^(${Object.keys(STAND_INS).join('|')})$`) },
        (found) => {
          const isInks = /node_modules.ink.build/.test(found.importer);
          return isInks || !found.path.startsWith('.')
            ? { path: found.path, namespace: 'stand-in' }
            : undefined;
        },
      );
      // Each module that imports CommonJS gets its own copy of the exports. This makes one for all.
      build.onResolve({ filter: /^react$/, namespace: 'file' }, ({ kind }) =>
        kind === 'import-statement' ? { path: 'react', namespace: 'shared' } : undefined,
      );
      build.onLoad({ filter: /./, namespace: 'shared' }, () => ({
        contents: `export * from 'react'; export { default } from 'react';`,
        resolveDir: own(''),
      }));
      build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({
        contents: STAND_INS[path],
        resolveDir: own(''),
      }));
      build.onLoad(
        { filter: /(wrap-ansi.index|slice-ansi.tokenize-ansi|cli-truncate.index)\.js$/ },
        ({ path }) => ({
          contents: patch(path, SEGMENTER, 'quickSegmenter').contents + QUICK_SEGMENTER,
        }),
      );
      build.onLoad({ filter: /ink.build.components.Text\.js$/ }, () => ({
        contents: `
          import { textWithin } from ${JSON.stringify(own('ink/text.ts'))};
          import { backgroundContext } from './BackgroundContext.js';
          export default textWithin(backgroundContext);`,
      }));
      build.onLoad({ filter: /ink.build.reconciler\.js$/ }, ({ path }) =>
        patch(path, /^(if \(process\.env\['DEV'\]|async function loadPackageJson)[^]*?^}/gm, ''),
      );
    },
  };
}
