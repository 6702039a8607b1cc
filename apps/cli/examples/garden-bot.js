// Plays Garden: walks along a row until it shows a poo, then tries the next.
// node garden-bot.js parlour garden --seed 1
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [program, ...args] = process.argv.slice(2);
const game = spawn(program, [...args, '--json', '--guest'], { stdio: ['pipe', 'pipe', 'inherit'] });

for await (const line of createInterface({ input: game.stdout })) {
  const { status, view } = JSON.parse(line);
  if (status !== 'playing') {
    console.log(`${status}, with ${view.poosFound} poos found`);
    game.stdin.end();
    break;
  }
  const row = view.tiles.findIndex((tiles) => !tiles.includes('x'));
  const column = view.tiles[row].indexOf('.');
  game.stdin.write(`${row + 1} ${column + 1}\n`);
}
