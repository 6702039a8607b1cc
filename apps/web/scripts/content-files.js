import { createHash } from 'node:crypto';
import { dirname } from 'node:path';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { contentFiles, PICTURES, READER } from '@parlour/content/files';

const TERMINAL_ONLY = /\/messages\/(cli|serve)$/;

function replaceReader(config, { DefinePlugin }, reader, folder) {
  config.resolve.alias[READER] = fileURLToPath(new URL(reader, import.meta.url));
  config.plugins.push(new DefinePlugin({ CONTENT_FOLDER: JSON.stringify(folder) }));
}

/** Pre-rendering reads the files where they are, which spares the build hundreds of chunks. */
export function prerenderContent(config, webpack) {
  replaceReader(config, webpack, 'read-content.js', dirname(READER));
}

/**
 * Ships messages and words as `_next/static/content/VERSION/LANG/NAME.json`, which a page fetches by
 * name. As chunks, every one of them would be listed in every page's script.
 */
export function serveContent(config, webpack) {
  const files = [...contentFiles()].filter(([name]) => !TERMINAL_ONLY.test(name));
  const hash = createHash('sha256');
  for (const [name, bytes] of files) hash.update(name).update(bytes);
  const folder = `static/content/${hash.digest('hex').slice(0, 8)}/`;

  function emit(compilation) {
    compilation.hooks.additionalAssets.tap('content', () => {
      for (const [name, bytes] of files) {
        compilation.emitAsset(`${folder}${name}.json`, new webpack.sources.RawSource(bytes));
      }
    });
  }

  replaceReader(config, webpack, '../src/platform/read-content.ts', folder);
  config.plugins.push({ apply: (compiler) => compiler.hooks.thisCompilation.tap('content', emit) });
}

/** Ships the words' pictures as `pictures/CODE-POINTS.svg`. */
export function copyPictures(site) {
  cpSync(PICTURES, join(site, 'pictures'), { recursive: true });
}
