// npm run bench [-- NAME…]
import { spawnSync } from 'node:child_process';
import { install, prepareProgram, root } from './workspace.js';

install();
prepareProgram();
const args = ['bench/scripts/run.js', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status ?? 1;
