// Has the built program write its own man page and completion scripts, for the package to ship.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILES = {
  'parlour.1': ['manual'],
  'completions/parlour.bash': ['completion', 'bash'],
  'completions/_parlour': ['completion', 'zsh'],
  'completions/parlour.fish': ['completion', 'fish'],
};

export function writeReference(dist) {
  mkdirSync(join(dist, 'completions'));
  for (const [name, args] of Object.entries(FILES)) {
    const argv = [join(dist, 'parlour.cjs'), ...args, '--guest', '--lang', 'en'];
    writeFileSync(join(dist, name), execFileSync(process.execPath, argv));
  }
}
