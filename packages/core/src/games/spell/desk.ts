import type { Message } from '../../base/message.ts';
import { signal } from '../../base/signal.ts';
import type { Speech, Voice } from '../../base/speech.ts';
import type { Match } from '../../match/types.ts';
import { describe, isUnheard, type DeskState, type Sitting } from './desk-state.ts';
import { dictate } from './dictation.ts';
import { tilesUsed } from './jumble.ts';
import { MARK_HOLDER } from './keys.ts';
import { MAX_TEXT } from './schemas.ts';
import type { Event, Move, View } from './types.ts';

interface Settings {
  /** The player asked to be shown each word instead. */
  readonly noVoice: boolean;
  readonly muted: boolean;
  /** With read-aloud on, this gives each move's news to the desk, so that one voice says it all in turn. */
  readonly news?: (said: readonly Message[]) => Speech;
  /** The desk is about to be opened again with `news`, so the word at hand is left until then. */
  readonly isWaiting?: boolean;
}

export interface Desk {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => DeskState;
  /** Follows the match and says each word, until the returned function is called. */
  readonly open: (settings: Settings) => () => void;
  /** Says the word, even with the sound off. */
  readonly hear: () => void;
  /** Shows the word, and rubs out the text so that it cannot be copied bit by bit. */
  readonly look: () => void;
  /** Writing covers the word. `tile` is the place of a jumbled letter that was picked to end it. */
  readonly write: (text: string, tile?: number) => void;
  /** Does the state's `action`: leaves the review, covers the word, says it or hands the text in. */
  readonly proceed: () => void;
  readonly pass: () => void;
}

const BLANK = {
  isReviewing: false,
  isCovered: undefined,
  text: '',
  used: [],
  isUnsaid: false,
  asks: 0,
};

/** Takes a player through each word, alike in both apps. */
export function createDesk(match: Match<View, Move, Event>, voice: Voice, first: Settings): Desk {
  let settings = first;
  let { view } = match.getSnapshot();
  let now: Sitting = {
    ...BLANK,
    isMuted: first.muted,
    voice: 'working',
    isSpeaking: false,
    needsSight: false,
  };
  let isOpen = false;
  /** Counts what has been said, so that the end of an old speech is not taken for the latest's. */
  let speeches = 0;
  /** The turns for which an answer and a look are on their way. */
  let answering: number | undefined;
  let looking: number | undefined;

  const dictation = () => dictate(view, { 'no-voice': settings.noVoice });
  const state = signal(describe(now, view, dictation()));

  function change(changes: Partial<Sitting>): void {
    now = { ...now, ...changes };
    state.publish(describe(now, view, dictation()));
    recordLook();
  }

  function recordLook(): void {
    const { beforeShowing } = dictation();
    if (!isOpen || !beforeShowing || state.getSnapshot().step !== 'look') return;
    if (view.turn === answering || view.turn === looking) return;
    looking = view.turn;
    void match.play(beforeShowing);
  }

  function hush(): void {
    speeches++;
    voice.stop();
    change({ isSpeaking: false });
  }

  /** A voice that has failed is tried again for each word, in case it was only late. */
  async function speak(wasAsked = false): Promise<void> {
    const { speech } = dictation();
    if (!speech || (now.isMuted && !wasAsked)) {
      now = { ...now, isUnsaid: true };
      hush();
      return;
    }
    const mine = ++speeches;
    const asks = now.asks + Number(wasAsked && !now.isReviewing);
    change({ isSpeaking: now.voice !== 'failed', isUnsaid: false, asks });
    const corrected = now.isReviewing && view.last;
    const outcome = await voice.say(corrected ? { ...speech, parts: [corrected.word] } : speech);
    if (mine !== speeches) return;
    const found = { said: 'working', blocked: wasAsked ? 'unsure' : now.voice } as const;
    change({
      isSpeaking: false,
      isUnsaid: outcome === 'blocked',
      voice: outcome === 'said' || outcome === 'blocked' ? found[outcome] : outcome,
    });
  }

  async function tellAndSpeak(): Promise<void> {
    const mine = ++speeches;
    if (settings.news && view.cue) await voice.say(settings.news(match.getSnapshot().said));
    if (mine === speeches) await speak();
  }

  function follow(): void {
    const frame = match.getSnapshot();
    const hasMoved = frame.view.turn !== view.turn;
    view = frame.view;
    change(hasMoved ? { ...BLANK, isReviewing: !!view.cue && view.last?.right === false } : {});
    if (frame.paused || !view.cue) hush();
    else if (hasMoved || (frame.refused && settings.news)) void tellAndSpeak();
  }

  /** A move shows only once it is saved, and until then a second would be a try at an unheard word. */
  function handIn(line: string): void {
    const { turn } = view;
    if (answering === turn) return;
    answering = turn;
    const move = (state.getSnapshot().canHear ? dictation() : dictation().riddle)?.answer(line);
    void (move ? match.play(move) : match.type(line)).finally(() => {
      if (answering === turn) answering = undefined;
      recordLook();
    });
  }

  return {
    subscribe: state.subscribe,
    getSnapshot: state.getSnapshot,
    open(given) {
      [settings, isOpen, now] = [given, true, { ...now, isMuted: given.muted }];
      const leave = match.subscribe(follow);
      follow();
      if (!given.isWaiting) void tellAndSpeak();
      return () => {
        isOpen = false;
        leave();
        hush();
      };
    },
    hear: () => void speak(true),
    look() {
      if (now.isReviewing || !state.getSnapshot().canLook) return;
      looking = undefined;
      change({ ...BLANK, isCovered: false, needsSight: isUnheard(now) });
    },
    write(wanted, tile) {
      if (now.isReviewing) return;
      const text = wanted.replaceAll(MARK_HOLDER, '').slice(0, MAX_TEXT);
      const picked = tile === undefined ? now.used : [...now.used, tile];
      change({ text, used: tilesUsed(view, text, picked), isCovered: true });
    },
    proceed() {
      const { action, text } = state.getSnapshot();
      if (action === 'write') handIn(text);
      else if (action === 'look') change({ isCovered: true });
      else {
        change({ isReviewing: false });
        void speak(action === 'hear');
      }
    },
    pass() {
      if (!now.isReviewing) handIn('/pass');
    },
  };
}
