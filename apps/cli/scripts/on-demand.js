import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Leaves content files and the other bundles outside, for the launcher to load when asked. */
export function onDemand(entryPoints, assets) {
  return {
    name: 'on-demand',
    setup(build) {
      build.onResolve({ filter: /^\.\.?\// }, ({ path, resolveDir, kind }) => {
        if (kind !== 'dynamic-import') return undefined;
        const file = join(resolveDir, path);
        const bundle = Object.keys(entryPoints).find((name) => entryPoints[name] === file);
        if (bundle) return { path: `./${bundle}.js`, external: true };
        if (!path.endsWith('.json')) return undefined;
        const name = path.replace(/^[./]+/, '').replaceAll('/', '.');
        assets.set(name, readFileSync(file));
        return { path: `./${name}`, external: true, watchFiles: [file] };
      });
    },
  };
}
