import { spawn } from 'node:child_process';
import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { environment, ROOT, tempFolder } from '../program.ts';
import { fillRoom } from '../rooms/players.ts';
import { buildSite } from '../site.ts';

const OTHERS = 59;

/** Has 59 players wait in a room of Hangman. Once `start` is called, each moves every two seconds. */
export async function withFullRoom<Result>(
  work: (link: string, start: () => void) => Promise<Result>,
): Promise<Result> {
  buildSite();
  const server = spawn(process.execPath, ['scripts/web.js', '--serve-only'], {
    cwd: ROOT,
    env: { ...environment(tempFolder()), PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const over = new AbortController();
  setMaxListeners(OTHERS, over.signal);
  try {
    const [greeting] = (await once(server.stdout, 'data')) as [Buffer];
    const url = /http\S+/.exec(greeting.toString())?.[0] ?? '';
    const { code, players } = await fillRoom(url, 0, OTHERS);
    const play = players.map((player, at) => async () => {
      await player.getReady?.();
      for (let ms = (at * 2000) / OTHERS; ; ms = 2000) {
        await sleep(ms, undefined, over);
        await player.getReady?.();
        await player.move();
      }
    });
    const start = (): void => void Promise.allSettled(play.map((begin) => begin()));
    return await work(`${url}rooms/#${code}`, start);
  } finally {
    over.abort();
    server.kill();
  }
}
