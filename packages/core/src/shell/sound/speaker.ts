import type { Tone } from '../../base/sound.ts';
import type { Milliseconds } from '../../engine/game.ts';
import type { Match } from '../../match/types.ts';
import type { Flow } from '../flow-types.ts';

/** An app's way of making sound. Neither method may throw or keep its caller waiting. */
export interface Speaker {
  /** Mixes tones in with whatever is sounding. Their `at` counts from now. */
  play(tones: readonly Tone[]): void;
  stop(): void;
}

/** Tones this soon after a move are its answer. Later ones keep time with something on screen. */
const ANSWER = 750;

/** A frame comes a little after its move, once it is saved. Its answer is still worth hearing whole. */
function catchUp(tones: readonly Tone[], late: Milliseconds, fresh: boolean): Tone[] {
  return tones.flatMap((tone) => {
    if (tone.at < ANSWER) return fresh && late < ANSWER ? tone : [];
    const at = Math.max(0, tone.at - late);
    const ms = tone.at + tone.ms - late - at;
    return ms > 0 ? { ...tone, at, ms } : [];
  });
}

/**
 * Plays the tones of whichever game a flow is showing, until the returned function is called.
 * Muting, pausing or leaving the game silences them, and coming back takes them up in step.
 */
export function followSound(
  flow: Pick<Flow, 'subscribe' | 'getSnapshot'>,
  speaker: Speaker,
): () => void {
  let match: Match | undefined;
  let leaveMatch: (() => void) | undefined;
  let cue: { serial: number; at: Milliseconds; tones: readonly Tone[] } | undefined;
  let audible = false;
  let jingle: readonly Tone[] | undefined;

  function follow(next: Match): void {
    leaveMatch?.();
    speaker.stop();
    match = next;
    cue = undefined;
    leaveMatch = next.subscribe(update);
  }

  function update(): void {
    const { screen, muted } = flow.getSnapshot();
    if (screen.kind === 'page' && screen.jingle && screen.jingle !== jingle) {
      jingle = screen.jingle;
      if (!muted) speaker.play(jingle);
    }
    if (screen.kind === 'play' && screen.match !== match) follow(screen.match);
    if (!match) return;
    const { serial, at, events, tones, paused } = match.getSnapshot();
    const now = match.now();
    const wasAudible = audible;
    audible = screen.kind === 'play' && !muted && !paused;

    // A pause shows the same move in a new frame, and a refusal shows no move at all.
    const fresh = events.length > 0 && serial !== cue?.serial;
    const elapsed = now - (cue?.at ?? now);
    const cutShort = fresh && cue?.tones.some((tone) => tone.at >= ANSWER && tone.at > elapsed);
    if (fresh) cue = { serial, at, tones };
    if (wasAudible && (!audible || cutShort)) speaker.stop();
    if (!audible || !cue || (wasAudible && !fresh)) return;
    const due = catchUp(cue.tones, now - cue.at, fresh);
    if (due.length > 0) speaker.play(due);
  }

  const leaveFlow = flow.subscribe(update);
  update();
  return () => {
    leaveFlow();
    leaveMatch?.();
    speaker.stop();
  };
}
