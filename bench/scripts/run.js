// Compiles the rows, then measures those whose names start with an argument, or else all of them.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = join(root, 'dist');
const files = readdirSync(join(root, 'src/rows')).map((file) => file.replace(/\.ts$/, ''));

/** The workspace's packages are TypeScript, so they are bundled. The bench's own are left as they are. */
const ownDependencies = {
  name: 'own-dependencies',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^./]/ }, ({ path, importer }) =>
      importer.startsWith(join(root, 'src')) && !path.startsWith('@parlour/')
        ? { path, external: true }
        : undefined,
    ),
};

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: ['report', ...files.map((file) => `rows/${file}`)].map((file) =>
    join(root, `src/${file}.ts`),
  ),
  entryNames: '[name]',
  outdir,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  banner: { js: `const require = (await import('node:module')).createRequire(import.meta.url);` },
  plugins: [ownDependencies],
});

const load = (name) => import(pathToFileURL(join(outdir, `${name}.js`)).href);
const rows = (await Promise.all(files.map(load))).flatMap((file) => file.rows);
const { report } = await load('report');
process.exit(await report(rows, process.argv.slice(2)));
