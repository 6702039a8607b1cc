// Has every player of a server move once a second, and watches what that costs it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { environment, ROOT, tempFolder } from '../program.ts';
import { percentile } from '../row.ts';
import { cpuTime, peakOf } from '../usage.ts';

const [WARM_UP_S, MEASURED_S] = [15, 30];

export interface Player {
  /** Resolves once the move is acknowledged. */
  move(): Promise<void>;
  /** Whatever has to happen before the next move, such as a new round. */
  getReady?(): Promise<void>;
  /** A setter has no moves while the others play. */
  isWatching?(): boolean;
  /** Gives the number of acknowledged moves that the server does not have. */
  leave(): Promise<number>;
}

export interface Load {
  readonly moves: number;
  readonly lost: number;
  readonly cpuMs: number;
  readonly seconds: number;
  readonly peakMb: number;
  /** From when a move was due to its acknowledgement, so a player who falls behind counts as waiting. */
  readonly p99Ms: number;
  readonly slowestMs: number;
}

export interface Setting {
  /** The checkout that the server is started in. */
  readonly cwd?: string;
  readonly env?: Record<string, string>;
  /** Happens a few seconds into the timed moves. */
  readonly meanwhile?: () => Promise<unknown>;
}

export async function underLoad(
  args: readonly string[],
  gather: (url: string) => Promise<Player[]>,
  { cwd = ROOT, env: more, meanwhile }: Setting = {},
): Promise<Load> {
  const env = { ...environment(tempFolder()), PORT: '0', TRUST_PROXY: '1', ...more };
  const server = spawn(process.execPath, args, {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = (await once(server.stdout, 'data')) as [Buffer];
    const players = await gather(/http\S+/.exec(greeting.toString())?.[0] ?? '');
    const { pid = 0 } = server;
    const start = performance.now() + WARM_UP_S * 1000;
    const waits: number[] = [];

    async function play(player: Player, index: number): Promise<void> {
      // The golden ratio spreads each room's players evenly over the second.
      const offset = (index * 0.618_034) % 1;
      for (let second = -WARM_UP_S; second < MEASURED_S; second++) {
        const due = start + (second + offset) * 1000;
        await sleep(due - performance.now());
        await player.getReady?.();
        if (player.isWatching?.()) continue;
        await player.move();
        if (second >= 0) waits.push(performance.now() - due);
      }
    }

    const [before] = await Promise.all([
      sleep(WARM_UP_S * 1000).then(() => cpuTime(pid)),
      Promise.all(players.map(play)),
      meanwhile && sleep((WARM_UP_S + 3) * 1000).then(meanwhile),
    ]);
    const [cpuMs, seconds] = [cpuTime(pid) - before, (performance.now() - start) / 1000];
    const peakMb = peakOf(readFileSync(`/proc/${pid}/status`, 'utf8'));
    const missing = await Promise.all(players.map((player) => player.leave()));
    const lost = missing.reduce((sum, count) => sum + count);
    const [p99Ms, slowestMs] = [percentile(waits, 99), percentile(waits, 100)];
    return { moves: waits.length, lost, cpuMs, seconds, peakMb, p99Ms, slowestMs };
  } finally {
    server.kill();
  }
}
