import type { Message } from '../../base/message.ts';
import { signal } from '../../base/signal.ts';
import type { Speech, Voice } from '../../base/speech.ts';
import { characters } from '../../base/words/alphabet.ts';
import type { Match } from '../../match/types.ts';
import { MARK_HOLDER } from './keys.ts';
import { fold } from './marking.ts';
import { dictationOf } from './narration.ts';
import { MAX_TEXT } from './schemas.ts';
import type { Event, Move, View } from './types.ts';

/** What happens on a screen between two moves. None of it is recorded. */
interface DeskState {
  /** The last slip is studied in `review`, the word is on show in `look`, and hidden in `write`. */
  readonly step: 'review' | 'look' | 'write';
  readonly text: string;
  /** The places of the jumbled letters that the text has used up. */
  readonly used: readonly number[];
  readonly canHear: boolean;
  readonly canLook: boolean;
  readonly isSpeaking: boolean;
}

/** With read-aloud on, this gives each move's news to the desk, so that one voice says it all in turn. */
type News = (said: readonly Message[]) => Speech;

export interface Desk {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => DeskState;
  /** Follows the match and says each word, until the returned function is called. */
  readonly open: (settings: { isQuiet: boolean; news?: News }) => () => void;
  readonly hear: () => void;
  /** Shows the word again, and rubs out the text so that it cannot be copied bit by bit. */
  readonly look: () => void;
  /** Writing covers the word. `tile` is the place of a jumbled letter that was picked to end it. */
  readonly write: (text: string, tile?: number) => void;
  /** Leaves the review, covers the word or hands the text in. */
  readonly proceed: () => void;
  readonly pass: () => void;
}

/** Gives each character a tile that shows it: the one that was picked for it, if there was one. */
function tilesUsed({ cue, lang }: View, text: string, picked: readonly number[]): number[] {
  const tiles = cue?.tiles ?? [];
  const used: number[] = [];
  for (const letter of characters(fold(text, lang))) {
    const fits = (place: number): boolean => tiles[place] === letter && !used.includes(place);
    const place = [...picked, ...tiles.keys()].find(fits);
    if (place !== undefined) used.push(place);
  }
  return used;
}

/** Takes a player through each word, alike in both apps. A quiet desk shows words and says nothing. */
export function createDesk(match: Match<View, Move, Event>, voice: Voice, isQuiet: boolean): Desk {
  let { view } = match.getSnapshot();
  const blank = { isReviewing: false, isCovered: false, text: '', used: [] as readonly number[] };
  let now = { ...blank, isQuiet, hasVoice: true, isSpeaking: false };
  /** Counts what has been said, so that the end of an old speech is not taken for the latest's. */
  let speeches = 0;
  let isHandingIn = false;
  let newsOf: News | undefined;

  function describe(): DeskState {
    const { isReviewing, isCovered, text, used, isSpeaking } = now;
    const canHear = now.hasVoice && !now.isQuiet;
    const canLook = !canHear || view.cue?.look === true;
    const step = isReviewing ? 'review' : canLook && !isCovered ? 'look' : 'write';
    return { step, text, used, canHear, canLook, isSpeaking };
  }
  const state = signal(describe());

  function change(changes: Partial<typeof now>): void {
    now = { ...now, ...changes };
    state.publish(describe());
  }

  function hush(): void {
    speeches++;
    voice.stop();
    change({ isSpeaking: false });
  }

  function speech(): Speech | undefined {
    const { last, lang } = view;
    return now.isReviewing && last ? { parts: [last.word], lang } : dictationOf(view);
  }

  async function speak(wasAsked = false): Promise<void> {
    const wanted = describe().canHear && speech();
    if (!wanted) {
      hush();
      return;
    }
    const mine = ++speeches;
    change({ isSpeaking: true });
    const outcome = await voice.say(wanted);
    if (mine !== speeches) return;
    const hasVoice = outcome === 'said' || (outcome === 'blocked' && !wasAsked);
    change({ isSpeaking: false, hasVoice });
  }

  async function tellAndSpeak(): Promise<void> {
    const mine = ++speeches;
    if (newsOf && view.cue) await voice.say(newsOf(match.getSnapshot().said));
    if (mine === speeches) await speak();
  }

  function follow(): void {
    const frame = match.getSnapshot();
    const hasMoved = frame.view.turn !== view.turn;
    view = frame.view;
    if (hasMoved) change({ ...blank, isReviewing: !!view.cue && !view.last?.right });
    if (frame.paused || !view.cue) hush();
    else if (hasMoved || (frame.refused && newsOf)) void tellAndSpeak();
  }

  /** A move shows only once it is saved, and until then a second would be a try at an unheard word. */
  function handIn(play: () => Promise<void>): void {
    if (isHandingIn) return;
    isHandingIn = true;
    void play().finally(() => (isHandingIn = false));
  }

  return {
    subscribe: state.subscribe,
    getSnapshot: state.getSnapshot,
    open({ news, ...settings }) {
      newsOf = news;
      const leave = match.subscribe(follow);
      change(settings);
      follow();
      void tellAndSpeak();
      return () => {
        leave();
        hush();
      };
    },
    hear: () => void speak(true),
    look() {
      if (!now.isReviewing && describe().canLook) change(blank);
    },
    write(wanted, tile) {
      if (now.isReviewing) return;
      const text = wanted.replaceAll(MARK_HOLDER, '').slice(0, MAX_TEXT);
      const picked = tile === undefined ? now.used : [...now.used, tile];
      change({ text, used: tilesUsed(view, text, picked), isCovered: true });
    },
    proceed() {
      const { step, text } = describe();
      if (step === 'write') handIn(() => match.type(text));
      else change({ isReviewing: false, isCovered: step === 'look' });
      if (step === 'review') void speak();
    },
    pass() {
      if (!now.isReviewing) handIn(() => match.play({ type: 'pass' }));
    },
  };
}
