import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

export default function config(phase) {
  const exporting = phase !== PHASE_DEVELOPMENT_SERVER;
  return {
    output: 'export',
    trailingSlash: true,
    // Every address is relative to the page's <base>, so one build works under any path.
    assetPrefix: exporting ? '.' : undefined,
    // The `types` task checks types, and is cached on its own.
    typescript: { ignoreBuildErrors: true },
    devIndicators: false,
  };
}
