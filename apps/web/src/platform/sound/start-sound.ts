import { followSound, type Flow, type Speaker } from '@parlour/core';
import { whileThinking } from '../later.ts';
import { playNote } from './note.ts';
import { wakeVoice } from './wake-voice.ts';

/** The events that browsers accept as leave to make sound. On iOS a touch counts when it ends. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];

/** One for the life of the page: a new one would need a new gesture. */
let context: AudioContext | undefined;
/** Notes from before the first gesture would all sound at once when it came. */
let isWoken = false;

/** Only Safari has this. */
type WithAudioSession = Navigator & { readonly audioSession?: { type: string } };

/** It is slow to make, and stays silent until a gesture wakes it. */
function prepare(): void {
  try {
    context ??= new AudioContext();
  } catch {
    // A browser without Web Audio plays in silence.
  }
}

export function wake(): AudioContext | undefined {
  // The silent switch of an iPhone or iPad mutes Web Audio, unless the page is a player of media.
  const { audioSession } = navigator as WithAudioSession;
  if (audioSession) audioSession.type = 'playback';
  prepare();
  isWoken = true;
  // iOS also suspends it for a phone call or a locked screen, so every gesture checks.
  if (context?.state !== 'running') context?.resume().catch(() => undefined);
  return context;
}

function createSpeaker(): Speaker {
  const sounding = new Set<() => void>();
  return {
    play(tones) {
      if (!context || !isWoken) return;
      const now = context.currentTime;
      // Sound takes a while to leave the machine, above all by Bluetooth. Safari may not say how long.
      // eslint-disable-next-line browsers/scripts
      const latency = context.outputLatency || 0;
      for (const tone of tones) {
        const delay = tone.at / 1000;
        const start = now + (delay > 0.5 ? Math.max(0, delay - latency) : delay);
        const hush = playNote(context, tone, start, () => sounding.delete(hush));
        sounding.add(hush);
      }
    },
    stop() {
      for (const hush of sounding) hush();
      sounding.clear();
    },
  };
}

/** Gives every game of a flow its sound, until the returned function is called. */
export function startSound(flow: Flow): () => void {
  const listening = new AbortController();
  const onGesture = (event: Event): void => {
    if (flow.getSnapshot().muted) return;
    wake();
    wakeVoice(event);
  };
  for (const gesture of GESTURES) {
    window.addEventListener(gesture, onGesture, { capture: true, signal: listening.signal });
  }
  if (!flow.getSnapshot().muted) whileThinking(prepare);
  const stop = followSound(flow, createSpeaker());
  return () => {
    listening.abort();
    stop();
  };
}
