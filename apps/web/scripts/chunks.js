// How webpack cuts the site's script into files. A page should load little that it does not use, yet
// every file adds its headers to the offline copy, and small ones compress badly.
import { packOf } from './packs.js';

const pathOf = (module) => module?.nameForCondition()?.replaceAll('\\', '/') ?? '';
const isScript = (module) => module.type.startsWith('javascript');
/** Next's router finds a page only in the page's own file. Its loader has no path. */
const isPage = (module) => /^$|\/web\/src\/pages\//.test(pathOf(module));

/** Whether an `import()` of a file with such a path brings this module. */
function comesWith(pattern, module, { chunkGraph, moduleGraph }) {
  const groups = chunkGraph.getModuleChunks(module).flatMap((chunk) => [...chunk.groupsIterable]);
  const imports = groups.flatMap((group) => group.getBlocks()).flatMap((it) => it.dependencies);
  return imports.some((one) => pattern.test(pathOf(moduleGraph.getModule(one))));
}

const isOnEveryPage = (module, { chunkGraph }) =>
  chunkGraph.getModuleChunks(module).some(({ name }) => name === 'pages/[...folder]');

/** What the way into a game loads, be it from a link or through the menu. */
const ON_THE_WAY =
  /\/(games\/\w+\/(game\.ts|screen\.tsx|picture\.tsx)|front-pages\.ts|draw-page\.tsx|tricky-words\.ts|check-card\.ts)$/;
/** A game’s art is left out: its board fetches the next scene while the player thinks. */
const PART = /\/(?:core\/src\/games|core\/src|web\/src(?!\/games))\/(\w+)\//;
const LAYERS = new Set(['base', 'engine', 'storage', 'match', 'shell', 'kit', 'platform']);

/** What few players need on their first visit: see packs.js. */
const LATER = {
  rooms:
    /\/src\/(rooms\/|kit\/stage\/|games\/\w+\/(show|race|setting|setter))|\/(socket|engine)\.io/,
  classes:
    /\/src\/school\/(teacher|pupil|book|class|postbox|voice|reports)|\/register\/|\/@noble\//,
  camera: /\/node_modules\/qr\//,
};
/** An export, a lesson and a pasted hand-in each look at classes, and must work offline from the start. */
const AT_ONCE = /\/school\/(\w+\/backup|book\/home|pages\/\w+|[\w-]+)\.ts$/;
const laterPartOf = (module) => Object.keys(LATER).find((part) => LATER[part].test(pathOf(module)));

export function cutChunks({ optimization: { splitChunks } }) {
  // A chunk that is named after its pack stays whole.
  const isPack = ({ name }) => !!packOf(`/chunks/${name}.`);
  const mayCut = splitChunks.chunks;
  const mayCutLater = (chunk) => !chunk.canBeInitial() && !isPack(chunk);
  splitChunks.chunks = (chunk) => !isPack(chunk) && mayCut(chunk);

  Object.assign(splitChunks.cacheGroups, {
    // The coach's worker shares this with the page. Otherwise each part would bring its own copy for it.
    shell: {
      name: 'shell',
      test: (module, graphs) =>
        isScript(module) && !isPage(module) && isOnEveryPage(module, graphs),
      enforce: true,
      priority: 35,
    },
    later: {
      name: (module) => `later-${laterPartOf(module)}`,
      test: (module, graphs) =>
        !!laterPartOf(module) &&
        ![AT_ONCE, ON_THE_WAY].some((root) => comesWith(root, module, graphs)),
      chunks: mayCutLater,
      enforce: true,
      priority: 32,
    },
    // All that a game, a feature or the shell has off the way into a game is one file for each.
    more: {
      name(module) {
        const [, part] = PART.exec(pathOf(module));
        return `${LAYERS.has(part) ? 'shell' : part}-more`;
      },
      test: (module, graphs) => PART.test(pathOf(module)) && !comesWith(ON_THE_WAY, module, graphs),
      chunks: mayCutLater,
      enforce: true,
      priority: 1,
    },
    // However small it is, what many parts need would be in the offline copy once for each of them.
    common: { chunks: mayCutLater, minChunks: 4, enforce: true },
    // A game's rules and its screen load together, and would each bring a copy of what they share.
    shared: { chunks: 'async', minChunks: 2, minSize: 3000, reuseExistingChunk: true },
  });
}
