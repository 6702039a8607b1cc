// npm run bench [-- NAME…]
import { spawnSync } from 'node:child_process';
import { install, prepare, prepareProgram, root } from './workspace.js';

install();
prepareProgram();
prepare('apps/rooms');
const args = ['bench/scripts/run.js', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status ?? 1;
