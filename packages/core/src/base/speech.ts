/** Text to be said aloud, with a pause after each part. */
export interface Speech {
  readonly parts: readonly string[];
  readonly lang: string;
}

/**
 * `said` covers speech that was cut short. `blocked` means that nothing was heard, but might be in
 * answer to a press, as browsers demand. `failed` means that no voice can say it.
 */
export type SpeechOutcome = 'said' | 'blocked' | 'failed';

/** An app's way of speaking. The text never leaves the device, and neither method may throw. */
export interface Voice {
  /** Cuts short whatever was being said, and resolves when this is over. */
  say(speech: Speech): Promise<SpeechOutcome>;
  stop(): void;
}
