// How webpack cuts the site's script into files. A page should load little that it does not use, yet
// every file adds its headers to the offline copy, and small ones compress badly.

const pathOf = (module) => module.nameForCondition()?.replaceAll('\\', '/') ?? '';
const isScript = (module) => module.type.startsWith('javascript');

/** Whether some file that has this module, before any is cut up, also has one of these. */
const isBeside = (pattern, module, { chunkGraph }) =>
  chunkGraph
    .getModuleChunks(module)
    .some((chunk) =>
      chunkGraph.getChunkModules(chunk).some((other) => pattern.test(pathOf(other))),
    );

const EVERY_PAGE = /\/src\/pages\/\[\.\.\.folder\]\.tsx$/;
/** What the way into a game loads, be it from a link or through the menu. */
const ON_THE_WAY =
  /\/(games\/\w+\/(game\.ts|screen\.tsx|picture\.tsx)|front-pages\.ts|draw-page\.tsx|tricky-words\.ts)$/;
/** A game’s art is left out: its board fetches the next scene while the player thinks. */
const PART = /\/(?:core\/src\/games|core\/src|web\/src(?!\/games))\/(\w+)\//;
const LAYERS = new Set(['base', 'engine', 'storage', 'match', 'shell', 'kit', 'platform']);

export function cutChunks({ optimization: { splitChunks } }) {
  // The tables of old encodings stay one file, which the service worker leaves until it is needed.
  const maySplit = splitChunks.chunks;
  splitChunks.chunks = (chunk) => chunk.name !== 'encodings' && maySplit(chunk);

  Object.assign(splitChunks.cacheGroups, {
    // The coach's worker shares this with the page. Otherwise each part would bring its own copy for it.
    shell: {
      name: 'shell',
      test: (module, graphs) => isScript(module) && isBeside(EVERY_PAGE, module, graphs),
      enforce: true,
      priority: 35,
    },
    // All that a game, a feature or the shell has off the way into a game is one file for each.
    more: {
      name(module) {
        const [, part] = PART.exec(pathOf(module));
        return `${LAYERS.has(part) ? 'shell' : part}-more`;
      },
      test: (module, graphs) =>
        isScript(module) && PART.test(pathOf(module)) && !isBeside(ON_THE_WAY, module, graphs),
      chunks: 'async',
      enforce: true,
      priority: 1,
    },
    // A game's rules and its screen load together, and would each bring a copy of what they share.
    shared: { chunks: 'async', minChunks: 2, minSize: 3000, reuseExistingChunk: true },
  });
}
