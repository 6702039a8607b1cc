import { trimmed } from '@parlour/core/school';
import { wrap } from 'comlink';
import type { Encode } from './mp3.worker.ts';

/** Enough for every sound of speech. */
const RATE = 22_050;

export interface Microphone {
  /** Starts to listen. The function that it gives stops, and gives the speech as an MP3 file, if there was any. */
  listen(): () => Promise<Uint8Array | undefined>;
  /** Turns it off, and lets what it has heard be finished. */
  close(): void;
}

export type Trouble = 'insecure' | 'missing' | 'denied' | 'failed';

let encode: Encode | undefined;

/** A worker may compile WebAssembly, which the page's own policy forbids. */
function startEncoder(): Encode {
  const worker = new Worker(
    /* webpackChunkName: "recorder-mp3" */ new URL('./mp3.worker.ts', import.meta.url),
  );
  const remote = wrap<Encode>(worker) as Encode;
  const failure = new Promise<never>((_, reject) => (worker.onerror = reject));
  failure.catch(() => (encode = undefined));
  return (samples, rate) => Promise.race([remote(samples, rate), failure]);
}

/** Each browser records in a format of its own, which is often the only one to play it. */
async function asMp3(heard: Blob): Promise<Uint8Array | undefined> {
  const decoder = new OfflineAudioContext(1, 1, RATE);
  // Two quick presses leave too little to decode.
  const sound = await decoder.decodeAudioData(await heard.arrayBuffer()).catch(() => undefined);
  const speech = sound && trimmed(sound.getChannelData(0), RATE);
  return speech && (encode ??= startEncoder())(speech, RATE);
}

export async function openMicrophone(): Promise<Microphone | Trouble> {
  if (!isSecureContext) return 'insecure';
  let stream: MediaStream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch (error) {
    const { name } = error as Error;
    return name === 'NotFoundError' ? 'missing' : name === 'NotAllowedError' ? 'denied' : 'failed';
  }
  return {
    listen() {
      const recorder = new MediaRecorder(stream);
      const heard = new Promise<Blob>((resolve) => {
        recorder.ondataavailable = ({ data }) => resolve(data);
      });
      recorder.start();
      return () => {
        recorder.stop();
        return heard.then(asMp3);
      };
    },
    close: () => stream.getTracks().forEach((track) => track.stop()),
  };
}
