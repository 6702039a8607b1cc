import type { Message } from './message.ts';

/** Text to be said aloud, with a pause after each part. */
export interface Speech {
  readonly parts: readonly string[];
  readonly lang: string;
}

/**
 * `said` covers speech that was cut short. `unsure` was said too, but perhaps by another language's
 * voice. `blocked` means that nothing was heard, but might be in answer to a press, as browsers
 * demand. `failed` means that no voice can say it.
 */
export type SpeechOutcome = 'said' | 'unsure' | 'blocked' | 'failed';

/** An app's way of speaking. The text never leaves the device, and neither method may throw. */
export interface Voice {
  /** Cuts short whatever was being said, and resolves when this is over. */
  say(speech: Speech): Promise<SpeechOutcome>;
  stop(): void;
}

/** An app's way of playing MP3 files, with a pause after each. Its methods are as a voice's. */
export interface ClipPlayer {
  play(clips: readonly Uint8Array[]): Promise<SpeechOutcome>;
  stop(): void;
}

/** Puts a recorded voice in front of the device's own. */
export type VoiceOver = (device: Voice) => Voice;

/** How a game's word is given to a player, by voice where that will do and otherwise by sight. */
export interface Dictation<Move> {
  /** Missing for a player who asked to be shown. */
  readonly speech?: Speech;
  /** Whether the word stays out of sight once it has been said. */
  readonly isEnough: boolean;
  /** A move that has to be saved before the word is shown. */
  readonly beforeShowing?: Move;
  /** A typed line as a move that counts as heard, unless `beforeShowing` was played for its word. */
  answer(line: string): Move | undefined;
  /** A way to ask for the word with no voice, and still not show it. */
  readonly riddle?: { readonly text: Message; answer(line: string): Move | undefined };
}
