import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

const { resolve } = createRequire(import.meta.url);

/** Class names ship twice, in the style sheet and in the script, so they are kept short. */
function shortenClassNames(rules) {
  for (const rule of rules.filter(Boolean)) {
    shortenClassNames([rule.oneOf, rule.use].flat());
    if (!rule.options?.modules?.getLocalIdent) continue;
    rule.options.modules.getLocalIdent = ({ rootContext, resourcePath }, _, name) => {
      const file = createHash('sha256').update(relative(rootContext, resourcePath));
      return `${name}_${file.digest('hex').slice(0, 5)}`;
    };
  }
}

/** Keeps a game's page within its budget of script. `npm run bench -- web-script` weighs it. */
function webpack(config, { isServer }) {
  shortenClassNames(config.module.rules);
  if (isServer) return config;
  // There are over a hundred small files of words and messages, and every page lists them all.
  // One hash for the whole build, and numbers in order, make that list nearly free.
  config.output.chunkFilename = 'static/chunks/[id].[fullhash:8].js';
  config.optimization.chunkIds = 'natural';
  config.optimization.moduleIds = 'natural';
  config.optimization.mangleExports = 'size';
  const scheduler = resolve('next/dist/client/components/segment-cache/scheduler.js');
  config.resolve.alias[scheduler] = resolve('./scripts/no-prefetching.js');
  return config;
}

export default function config(phase) {
  const common = { output: 'export', trailingSlash: true, devIndicators: false };
  // Left to itself, the development server writes files of its own into this folder.
  if (phase === PHASE_DEVELOPMENT_SERVER) return { ...common, agentRules: false };
  return {
    ...common,
    // Every address is relative to the page's <base>, so one build works under any path.
    assetPrefix: '.',
    // The `types` task checks types, and is cached on its own.
    typescript: { ignoreBuildErrors: true },
    // A static site has no server, so there are no server files worth tracing.
    outputFileTracingExcludes: { '*': ['**/*'] },
    webpack,
  };
}
