/**
 * esbuild copies the exports of a CommonJS module for each file that imports it. This sends those
 * files through one module that exports it again, so that a start pays for one copy.
 */
export function importedOnce(names, resolveDir) {
  return {
    name: 'imported-once',
    setup(build) {
      const filter = new RegExp(`^(${names.join('|')})$`);
      build.onResolve({ filter, namespace: 'file' }, ({ path, kind }) =>
        kind === 'import-statement' ? { path, namespace: 'once' } : undefined,
      );
      build.onLoad({ filter, namespace: 'once' }, ({ path }) => ({
        contents: `export * from '${path}'; export { default } from '${path}';`,
        resolveDir,
      }));
    },
  };
}
