import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tempFolder } from './program.ts';

const PRELOAD = fileURLToPath(new URL('clock-preload.cjs', import.meta.url));

/** A clock that runs in real time and can also jump ahead. Start the program with its `env`. */
export function skippingClock() {
  const file = join(tempFolder(), 'skipped');
  let skipped = 0;
  function skip(ms: number): void {
    skipped += ms;
    // The program must never read half a number.
    writeFileSync(`${file}.next`, String(skipped));
    renameSync(`${file}.next`, file);
  }
  skip(0);
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}`, SKIPPED_MS_FILE: file },
    skip,
  };
}
