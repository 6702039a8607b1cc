// Bundles the program into dist/. With --watch, it does so again after every edit.
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, watch } from 'rolldown';
import { licences } from '../../../scripts/licences.js';
import { contentBeside, readBeside } from './content-files.js';
import { writeReference } from './reference.js';
import { warmUp } from './warm-up.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

/** ASCII is the quickest to read and the smallest to hold. */
const escaped = (code) =>
  code.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Makes each chunk one function, which the launcher compiles with V8's cached code. */
const forLauncher = {
  name: 'for-launcher',
  generateBundle(_, files) {
    for (const chunk of Object.values(files).filter(({ type }) => type === 'chunk')) {
      chunk.code = `(function (exports, require, __dirname) {${escaped(chunk.code)}\n})`;
    }
  },
  writeBundle() {
    copyFileSync(join(root, 'src/launch.cjs'), join(dist, 'parlour.cjs'));
    chmodSync(join(dist, 'parlour.cjs'), 0o755);
  },
};

const bundle = (input, plugins, output) => ({
  cwd: root,
  input,
  platform: 'node',
  resolve: {
    mainFields: ['module', 'main'],
    alias: { 'terminal-size': join(root, 'src/platform/window-size.ts') },
  },
  transform: {
    target: 'node20.19',
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  },
  plugins: [readBeside, forLauncher, ...plugins],
  output: {
    dir: dist,
    format: 'cjs',
    strict: true,
    // A script that is compiled by hand has no `import()` of its own.
    dynamicImportInCjs: false,
    minify: true,
    comments: false,
    ...output,
  },
});

const bundles = [
  // What every start needs is one chunk. The rest is split wherever it is imported on demand.
  bundle('src/main.ts', [contentBeside], {
    codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
  }),
  bundle('src/platform/thinker.ts', [], { codeSplitting: false }),
];

// Code caches from an earlier build go too.
rmSync(dist, { recursive: true, force: true });
if (process.argv.includes('--watch')) {
  watch(bundles).on('event', ({ code, error }) => console.log(error?.message ?? code));
} else {
  await build(bundles);
  writeFileSync(join(dist, 'LICENSES.txt'), licences(root));
  await warmUp();
  // After the warm-up, so that the code caches hold nothing of this.
  writeReference(dist);
}
