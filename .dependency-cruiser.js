const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });
const tests = '(\\.test\\.tsx?$|/test/)';

/** Each layer of core imports only from those after it. */
const LAYERS = ['flow', 'match|progress', 'room', 'storage', 'engine', 'base'];
const layer = (...names) => `^packages/core/src/(${names.join('|')})/`;

export default {
  forbidden: [
    forbid('no-cycles', 'No module may import itself by way of others.', {}, { circular: true }),
    forbid(
      'core-stands-alone',
      'core imports no other workspace package.',
      { path: '^packages/core/' },
      { path: '^(apps|packages/(?!core/))' },
    ),
    forbid(
      'content-knows-no-app',
      'content imports only core.',
      { path: '^packages/content/' },
      { path: '^apps/' },
    ),
    forbid(
      'apps-stay-apart',
      'What both apps need belongs in core.',
      { path: '^apps/([^/]+)/' },
      { path: '^apps/(?!$1/)' },
    ),
    forbid(
      'no-node-in-packages',
      'core and content also run in browsers.',
      { path: '^packages/[^/]+/src/', pathNot: tests },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-react-in-packages',
      'Only the apps draw.',
      { path: '^packages/' },
      { path: 'node_modules/(react|react-dom|ink|next)/' },
    ),
    ...LAYERS.slice(1).map((name, index) =>
      forbid(
        `${name}-looks-down`,
        `The layers of core are ${LAYERS.join(', ')}.`,
        { path: layer(name), pathNot: tests },
        { path: layer(...LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      'games-know-no-player',
      'A game knows nothing of pages, progress or saving.',
      { path: layer('games'), pathNot: tests },
      { path: layer('flow', 'progress', 'room', 'storage') },
    ),
    forbid(
      'games-stay-apart',
      'A game is one folder.',
      { path: '^packages/core/src/games/([^/]+)/' },
      { path: '^packages/core/src/games/(?!$1/)' },
    ),
    forbid(
      'through-the-front-door',
      'Another package is reached by its exports.',
      { path: '^((?:apps|packages)/[^/]+)/src/' },
      { path: '^(apps|packages)/', pathNot: '^$1/', dependencyTypes: ['local'] },
    ),
    forbid(
      'resolvable',
      'Every import can be found, apart from what a build makes.',
      {},
      { couldNotResolve: true, pathNot: '/dist/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules|/generated/' },
    exclude: {
      path: '^(apps|packages)/[^/]+/(dist|out|\\.next|\\.turbo|test-results|next-env\\.d\\.ts)',
    },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
