import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';
import { cutChunks } from './scripts/chunks.js';
import { prerenderContent, serveContent } from './scripts/content-files.js';
import { startScript } from './scripts/start-script.js';

function configure(config, { isServer, webpack }) {
  if (isServer) {
    prerenderContent(config, webpack);
    return config;
  }
  serveContent(config, webpack);
  // A worker and a style sheet have no <base>, so their addresses start from their own.
  config.output.publicPath = 'auto';
  config.module.generator.asset.publicPath = '../../';
  // Every page lists the hashes of all the chunks, so they are short. A name tells a file's pack.
  config.output.chunkFilename = 'static/chunks/[name].[contenthash:8].js';
  const styles = config.plugins.find((plugin) => plugin.options?.chunkFilename?.endsWith('.css'));
  styles.options.chunkFilename = 'static/css/[name].[contenthash:8].css';
  cutChunks(config);
  return config;
}

export default function config(phase) {
  const common = {
    output: 'export',
    trailingSlash: true,
    devIndicators: false,
    transpilePackages: ['@parlour/core', '@parlour/content'],
    env: { START_SCRIPT: startScript() },
  };
  // Left to itself, the development server writes files of its own into this folder.
  if (phase === PHASE_DEVELOPMENT_SERVER) return { ...common, agentRules: false };
  return {
    ...common,
    // Every address is relative to the page's <base>, so one build works under any path.
    assetPrefix: '.',
    // Left on, it would give each game's page the styles of the others.
    experimental: { cssChunking: false },
    // The `types` task checks types, and is cached on its own.
    typescript: { ignoreBuildErrors: true },
    // A static site has no server, so there are no server files worth tracing.
    outputFileTracingExcludes: { '*': ['**/*'] },
    // The default is random, which would change every page in every build.
    generateBuildId: () => 'parlour',
    webpack: configure,
  };
}
