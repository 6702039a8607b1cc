import { msg, type Message } from '../../base/message.ts';
import type { Dictation } from '../../base/speech.ts';
import type { Move, View } from './types.ts';

/** What happens on a screen between two moves. None of it is recorded. */
export interface Sitting {
  readonly isReviewing: boolean;
  /** Missing until the player covers the word or asks to see it. */
  readonly isCovered?: boolean;
  readonly text: string;
  readonly used: readonly number[];
  /** Whether the word has yet to be said, and waits for a press. */
  readonly isUnsaid: boolean;
  /** How often the player has asked to hear it. */
  readonly asks: number;
  /** Whether they went on to look at a word that they could not make out. */
  readonly needsSight: boolean;
  readonly isSpeaking: boolean;
  readonly isMuted: boolean;
  /** How the voice last did. One that stayed silent after a press is `unsure` too. */
  readonly voice: 'working' | 'unsure' | 'failed';
}

export interface DeskState {
  /** The last slip is studied in `review`, the word is on show in `look`, and hidden in `write`. */
  readonly step: 'review' | 'look' | 'write';
  /** What Enter does. */
  readonly action: DeskState['step'] | 'hear';
  /** The word to show in `look`. It comes once the record says that it was seen. */
  readonly shown?: string;
  readonly text: string;
  /** The places of the jumbled letters that the text has used up. */
  readonly used: readonly number[];
  readonly canHear: boolean;
  readonly canLook: boolean;
  readonly isSpeaking: boolean;
  /** What to do now. */
  readonly task: Message;
  /** For a word that is neither said nor shown, unless its jumbled letters say as much. */
  readonly outline?: string;
  /** Why the word is not simply said, if it is not. */
  readonly note?: Message;
}

/** Whoever asks this often may be deaf, or have a voice with no loudspeaker behind it. */
const MANY_ASKS = 3;

export const isUnheard = ({ asks, needsSight }: Sitting): boolean =>
  needsSight || asks >= MANY_ASKS;

function noteOn(
  now: Sitting,
  state: Pick<DeskState, 'step' | 'action'>,
  { isDoubtful, isRiddle }: { isDoubtful: boolean; isRiddle: boolean },
) {
  const { step, action } = state;
  const { voice, isMuted, text } = now;
  const isBlank = step === 'write' && !text;
  if (isRiddle && isBlank) return msg('spell.note.riddle');
  if (voice === 'failed') return step === 'look' ? msg('spell.note.no-voice') : undefined;
  if (action === 'hear' && isMuted) return msg('spell.note.muted');
  return isDoubtful && isBlank ? msg('spell.note.unsure') : undefined;
}

/** The sound switch decides only whether a word waits for a press. It never shows one. */
export function describe(
  now: Sitting,
  { cue, isTest }: View,
  dictation: Dictation<Move>,
): DeskState {
  const { isReviewing, text, used, isSpeaking, voice } = now;
  const canHear = !!dictation.speech && voice !== 'failed';
  const isRiddle = !canHear && !!dictation.riddle;
  const isBySight = canHear ? !dictation.isEnough : !isRiddle;
  // Asking again and again is no way to see a test's word.
  const isDoubtful = voice === 'unsure' || (isUnheard(now) && !isTest);
  const step = isReviewing ? 'review' : (now.isCovered ?? !isBySight) ? 'write' : 'look';
  const action = step === 'write' && canHear && !isBySight && now.isUnsaid && !text ? 'hear' : step;
  return {
    ...{ step, action, text, used, canHear, isSpeaking },
    shown: step === 'look' && !dictation.beforeShowing ? cue?.word : undefined,
    canLook: isBySight || isDoubtful || !canHear,
    outline: isRiddle && step === 'write' && !cue?.tiles ? cue?.outline : undefined,
    task: msg(
      `spell.step.${step !== 'write' ? step : isBySight || isRiddle ? 'remember' : 'listen'}`,
    ),
    note: noteOn(now, { step, action }, { isDoubtful, isRiddle }),
  };
}
