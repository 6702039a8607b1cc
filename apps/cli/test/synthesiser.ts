import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from './program.ts';

/** Puts an `espeak-ng` on the PATH that notes its arguments and input, and then runs `ending`. */
export function synthesiser(ending = '') {
  const folder = tempFolder();
  const log = join(folder, 'log');
  const script = `#!/bin/sh\necho "$* < $(/bin/cat)" >> '${log}'\n${ending}\n`;
  writeFileSync(join(folder, 'espeak-ng'), script, { mode: 0o755 });
  return { env: { PATH: folder }, heard: () => (existsSync(log) ? readFileSync(log, 'utf8') : '') };
}
