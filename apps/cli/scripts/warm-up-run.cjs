// Runs the built program once for warm-up.js. With KEYS, it pretends to be on a terminal.
const launcher = require('../dist/parlour.cjs');

const { stdin, stdout, env } = process;
if (env.KEYS) {
  require('node:fs').Stats.prototype.isCharacterDevice = () => true;
  require('node:tty').isatty = () => true;
  Object.assign(stdout, { isTTY: true, columns: 80, rows: 24 });
  Object.assign(stdin, { isTTY: true, setRawMode: () => stdin });
  // Ctrl-C does not wait its turn, so it goes last and alone, when the other keys have been drawn.
  stdin.once('resume', () => {
    stdin.emit('data', env.KEYS.slice(0, -1));
    setTimeout(() => stdin.emit('data', env.KEYS.slice(-1)), 100);
  });
}
launcher.isWarmingUp = true;
launcher.load('./main.js');
