import { readFileSync } from 'node:fs';

/** Replaces text in a dependency, and fails the build if a new version no longer has it. */
function patch(file, pattern, replacement) {
  const source = readFileSync(file, 'utf8');
  if (!pattern.test(source)) throw new Error(`${file} no longer holds ${pattern}.`);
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

/** Makes Ink quick to start. */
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
      build.onLoad({ filter: /ink.build.devtools\.js$/ }, () => ({ contents: '' }));
      build.onLoad({ filter: /ink.build.reconciler\.js$/ }, ({ path }) =>
        patch(path, /^(if \(process\.env\['DEV'\]|async function loadPackageJson)[^]*?^}/gm, ''),
      );
    },
  };
}
