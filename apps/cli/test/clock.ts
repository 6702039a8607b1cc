import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tempFolder } from './program.ts';

const requiring = (name: string) =>
  `--require ${JSON.stringify(fileURLToPath(new URL(name, import.meta.url)))}`;

/** For a test that types a long run of keys at once. */
export const UNHURRIED = { NODE_OPTIONS: requiring('unhurried-preload.cjs') };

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
    env: { NODE_OPTIONS: requiring('clock-preload.cjs'), SKIPPED_MS_FILE: file },
    skip,
  };
}
