import type { ClipPlayer, SpeechOutcome } from '@parlour/core';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPlayers, type Player } from './players.ts';

/** Longer than any clip. A player that is still running then has hung. */
const TIMEOUT_MS = 30_000;

const run = ({ command, args }: Player, file: string, signal: AbortSignal): Promise<boolean> =>
  new Promise((resolve) => {
    execFile(command, args(file), { signal, timeout: TIMEOUT_MS }, (error) => resolve(!error));
  });

/** Hands a teacher's clips to the system's player, if it has one that knows MP3. */
export function createClipPlayer(env: NodeJS.ProcessEnv): ClipPlayer {
  let playing: AbortController | undefined;
  const stop = (): void => playing?.abort();

  async function playAll(player: Player, files: readonly string[], signal: AbortSignal) {
    for (const file of files) if (!(await run(player, file, signal))) return signal.aborted;
    return true;
  }

  async function play(clips: readonly Uint8Array[], signal: AbortSignal): Promise<SpeechOutcome> {
    const players = (await findPlayers(env)).filter(({ playsMp3 }) => playsMp3);
    if (players.length === 0) return 'failed';
    const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
    function clear(): void {
      rmSync(folder, { recursive: true, force: true });
      process.off('exit', stop).off('exit', clear);
    }
    process.prependListener('exit', clear).prependListener('exit', stop);
    try {
      const files = clips.map((clip, at) => {
        const file = join(folder, `${at}.mp3`);
        writeFileSync(file, clip);
        return file;
      });
      for (const player of players) if (await playAll(player, files, signal)) return 'said';
      return 'failed';
    } finally {
      clear();
    }
  }

  return {
    play(clips) {
      stop();
      playing = new AbortController();
      return play(clips, playing.signal).catch(() => 'failed');
    },
    stop,
  };
}
