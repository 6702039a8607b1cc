import { join } from 'node:path';
import { contentFiles, READER } from '@parlour/content/files';

/** Content files lie beside the bundles, as `de.words.animals.json`, and the launcher reads them. */
const READ = `export const read = async (name) => {
  const file = './' + name.replaceAll('/', '.') + '.json';
  return require(file);
};`;

/** Leaves content files and the other bundles outside, for the launcher to load when asked. */
export function onDemand(entryPoints, assets) {
  return {
    name: 'on-demand',
    setup(build) {
      build.onResolve({ filter: /^\.\.?\// }, ({ path, resolveDir, kind }) => {
        if (kind !== 'dynamic-import') return undefined;
        const file = join(resolveDir, path);
        const bundle = Object.keys(entryPoints).find((name) => entryPoints[name] === file);
        return bundle && { path: `./${bundle}.js`, external: true };
      });
      build.onLoad({ filter: /read\.js$/ }, ({ path }) => {
        if (path !== READER) return undefined;
        assets.clear();
        for (const [name, bytes] of contentFiles()) {
          assets.set(`${name.replaceAll('/', '.')}.json`, bytes);
        }
        return { contents: READ };
      });
    },
  };
}
