import type { ClipPlayer, SpeechOutcome } from '@parlour/core';
import { wake } from './start-sound.ts';

const PAUSE_SECONDS = 0.3;
/** A browser that wants a press first leaves `resume` waiting for one. */
const WAKING_MS = 500;

/** Plays a teacher's clips through Web Audio. */
export function createClipPlayer(): ClipPlayer {
  let playing: AbortController | undefined;

  async function play(clips: readonly Uint8Array[], signal: AbortSignal): Promise<SpeechOutcome> {
    const context = wake();
    if (!context) return 'failed';
    const sounds = await Promise.all(
      clips.map((clip) => context.decodeAudioData(clip.slice().buffer)),
    );
    await Promise.race([context.resume(), new Promise((go) => setTimeout(go, WAKING_MS))]);
    if (signal.aborted) return 'said';
    if (context.state !== 'running') return 'blocked';
    let start = context.currentTime;
    const ends = sounds.map((buffer) => {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(start);
      start += buffer.duration + PAUSE_SECONDS;
      signal.addEventListener('abort', () => source.stop());
      return new Promise((resolve) => (source.onended = resolve));
    });
    await Promise.all(ends);
    return 'said';
  }

  return {
    play(clips) {
      playing?.abort();
      playing = new AbortController();
      return play(clips, playing.signal).catch(() => 'failed');
    },
    stop: () => playing?.abort(),
  };
}
