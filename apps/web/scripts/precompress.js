import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

const TEXT = /\.(html|js|css|json|svg|txt)$/;
const CODE_OR_WORDS = /\.(html|js|css|json)$/;
/** A smaller file travels in one packet as it is. */
const SMALLEST = 1200;

/**
 * Leaves compressed copies beside a site's files. A static host may use them or ignore them.
 *
 * Over plain HTTP, as in a classroom, browsers take only gzip. Each copy adds to the installed package,
 * so pictures have no Brotli copy.
 */
export function precompress(site) {
  for (const name of readdirSync(site, { recursive: true }).filter((name) => TEXT.test(name))) {
    const file = join(site, name);
    const bytes = readFileSync(file);
    if (bytes.length < SMALLEST) continue;
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    if (CODE_OR_WORDS.test(name)) writeFileSync(`${file}.br`, brotliCompressSync(bytes));
  }
}
