import type { GenericSchema } from 'valibot';
import type { Coach } from './coach/coach.ts';
import type { Content } from './content.ts';
import type { Message, Translate } from '../base/message.ts';
import type { Options, OptionSpec } from './options.ts';
import type { Race } from './race.ts';
import type { Random } from '../base/random.ts';
import type { Refusal } from '../base/refusal.ts';
import type { Tone } from '../base/sound.ts';
import type { Dictation, Speech } from '../base/speech.ts';
import type { Entry, WordList } from '../base/words/list.ts';

/** Whole milliseconds of game time, which stands still while nobody can see the game. */
export type Milliseconds = number;

/**
 * Moves are plain data, told apart by `type`. Every game takes `{ type: 'resign' }`, which loses,
 * and a game with `wakeAt` takes `{ type: 'tick' }`.
 */
export interface AnyMove {
  readonly type: string;
}

/** Who makes a move. People's seats count from 0. */
export type Seat = number | 'clock' | 'computer';

/** The seats of the people who won. */
interface Outcome {
  readonly winners: readonly number[];
}

export interface Rules<Setup, State, Move, View, Event> {
  start(setup: Setup): State;
  /** Never called once there is an outcome. */
  step(state: State, move: Move, at: Milliseconds): { state: State; events: Event[] } | Refusal;
  /** What a player may know. It is also the `view` of `--json`. */
  view(state: State): View;
  /** For menus, bots and tests. Leaves out free-form moves and resigning. */
  moves(view: View): Move[];
  outcome(state: State): Outcome | undefined;
  /** In a real-time game, when the next tick is due. */
  wakeAt?(state: State): Milliseconds | undefined;
}

/** What a player has been dealt before, by its source (a language's category, a word list). */
export type SeenWords = Readonly<Record<string, readonly string[]>>;

export interface DealRequest {
  /** Checked, with defaults filled in. An option with no default may be missing. */
  readonly options: Options;
  readonly lang: string;
  readonly content: Content;
  readonly seen: SeenWords;
  readonly random: Random;
  /** The date, when this is a daily. */
  readonly daily?: string;
  readonly list?: WordList;
  /** The player's earlier words. A seeded deal has neither these nor `trickyWords`. */
  readonly past?: () => Promise<Past>;
  /** The words that the player has missed and is due to meet again. */
  readonly trickyWords?: () => Promise<readonly (Entry & { readonly lang: string })[]>;
}

export interface Deal<Setup> {
  readonly setup: Setup;
  /** The sources that this deal drew from, as they are now. */
  readonly seen?: SeenWords;
}

/** A typed line is some moves, or the first half of one, which comes back with the next line. */
export type Parsed<Move> =
  | { readonly moves: readonly Move[] }
  | { readonly pending: string; readonly prompt: Message }
  | Refusal;

/** Something that only read-aloud says. The control for `move`, as it is typed, lights up meanwhile. */
export type Aside = (Message | Speech) & { readonly move?: string };

/** One narration feeds line mode, the terminal's message line and the web's live region. */
export interface Narration<Move, View, Event> {
  /** How things stand, a line a message: at the start, on request and on the generic screen. */
  describe(view: View): Message[];
  /** The board in words, for someone who has no drawing of it: all of it, or what events changed. */
  readBoard?(view: View, events?: readonly Event[]): Message[];
  /** What a move did, briefly enough to be read aloud. */
  tell(events: readonly Event[], view: View): Message[];
  /** What to type next. */
  prompt(view: View): Message;
  /** The outcome and the solution. */
  conclude(view: View): Message[];
  /** A move's name, for a button or a review. */
  label(move: Move, view: View): Message;
  /** Whether the events are good or bad news, for the colour of the message. */
  mood?(events: readonly Event[]): 'good' | 'bad' | undefined;
  /** Something to remember, which line mode shows and then erases before it prompts. */
  memorise?(view: View): Message | undefined;
  /** How line mode gives what there is to memorise by voice, if it can. */
  dictate?(view: View, options: Options): Dictation<Move>;
  /** What read-aloud adds at the start and the end: what to press, or an answer in its own language. */
  aloud?(view: View, lang: string): Aside[];
  /** Whether read-aloud names the moves on offer and reads the board, as a screen shows both in words. */
  readonly namesMoves?: true;
  sounds?(events: readonly Event[], view: View): Tone[];
}

/** What a finished game adds to statistics and to a shared result. */
export interface Tally {
  /** How many people played. */
  readonly players: number;
  /** The figure that statistics chart (misses, levels), where it is comparable between games. */
  readonly score?: number;
  /** A few lines of emoji that spoil nothing. */
  readonly emoji: readonly string[];
}

/** The first try at a word. Nothing was `typed` if the player passed. */
export interface WordResult {
  readonly word: string;
  readonly right: boolean;
  readonly typed: string;
  /** Whether the word was only heard, or was on screen to be seen. Missing where that is not known. */
  readonly cue?: 'heard' | 'seen';
}

interface TriedWord extends Omit<WordResult, 'cue'>, Entry {
  /** A word that was `clued` was neither said nor shown. */
  readonly cue?: WordResult['cue'] | 'clued';
  /** The help that came with it, as its game names that. */
  readonly level?: string;
}

/** The first try at a word in one of a player's own games. Only a missed one keeps its whole entry. */
export interface FirstTry extends TriedWord {
  readonly lang: string;
  readonly day: string;
  /** Whether it was dealt by the player's path. */
  readonly isOnPath?: boolean;
}

/** What a deal may know of the player whom it is for. */
export interface Past {
  readonly today: string;
  /** The earliest first. */
  readonly tries: readonly FirstTry[];
  /** The scheme that a grown-up has chosen for their path. */
  readonly scheme?: string;
}

/** Written as a method, like the rest of the contract, so that any game fits the catalogue's `Game`. */
export type Bot<Move, View> = { choose(view: View, random: Random): Move }['choose'];

export interface Simulation<Setup, Move, View> {
  /** Bots by name, `best` among them. `random` is supplied for every game. */
  readonly policies: Readonly<
    Record<string, (request: DealRequest) => Bot<Move, View> | Promise<Bot<Move, View>>>
  >;
  /** Every deal once, in a game where that can be done. */
  everySetup?(request: DealRequest): Promise<readonly Setup[] | Refusal>;
}

export interface Game<
  Setup = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
  View = unknown,
  Event = unknown,
> {
  readonly id: string;
  /** The versions of the rules, oldest first. A record's `rules: 1` names the first. */
  readonly rules: readonly Rules<Setup, State, Move, View, Event>[];
  /** The versions after those, which load on demand and bring their own ids, bots and coach. */
  readonly laterVersions?: readonly (() => Promise<Version<Setup, State, Move, View, Event>>)[];
  /** The version that these options are dealt with, where that is not the last of `rules`. */
  versionFor?(options: Options): number;
  /** Message files that it needs besides the one of its id. */
  readonly areas?: readonly string[];
  /** Whatever passes these can be played without a crash or a hang. */
  readonly schemas: {
    readonly setup: GenericSchema<unknown, Setup>;
    readonly move: GenericSchema<unknown, Move>;
  };
  readonly options: readonly OptionSpec[];
  /** Options that hold wherever moves are typed lines or come from a bot. */
  readonly lineOptions?: Options;
  /** Each daily's fixed options, by name. `--mode` picks among several, and the first is the default. */
  readonly dailies: Readonly<Record<string, Options>>;
  /** In a game without `--mode`, the daily that these options ask for. */
  dailyFor?(options: Options): string;
  /** Whether `deal` can draw from someone's word list. */
  readonly takesLists?: true;
  readonly narration: Narration<Move, View, Event>;
  /** Which way `Tally.score` improves. */
  readonly better: 'lower' | 'higher';
  deal(request: DealRequest): Promise<Deal<Setup> | Refusal> | Deal<Setup> | Refusal;
  /** With `t`, a game can take words in the player's language too. */
  parse(line: string, view: View, pending?: string, t?: Translate): Parsed<Move>;
  /** A move as it is typed. */
  format(move: Move, view: View): string;
  tally(view: View): Tally;
  /** What tells this game from others of its kind in a list, such as its mode. It spoils nothing. */
  caption?(view: View, options: Options): Message[];
  /** Whether the coach judges each move, and so can say where a lost game turned. */
  readonly hasTurningPoint?: true;
  /** In a game that tests words, the first try at each one so far. The game need not be over. */
  wordResults?(view: View): readonly WordResult[];
  /** In such a game that was given up, the words that were on show but never tried. */
  wordsGlimpsed?(view: View): readonly string[];
  /** The same with their entries, so that words can return on a later day. */
  wordsTried?(view: View): { readonly lang: string; readonly words: readonly TriedWord[] };
  /** The words that the player has found or spelt. Those with a picture become stickers. */
  wordsWon?(view: View): { readonly lang: string; readonly words: readonly string[] };
  /** A deal that a friend made, as it is for a player whose own games are easy. */
  eased?(setup: Setup): Setup;
  /** A move to record when a saved game is taken up again, on a screen or by typed lines. */
  resume?(view: View, medium: 'screen' | 'lines'): Move | undefined;
  /** Moves to make when play goes on after a pause, so that nothing is missed. */
  afterPause?(view: View): Move[];
  /** Whose move this is, where that is not always seat 0. */
  seatOf?(move: Move): Seat;
  /**
   * Guards against a second press. `scene` changes whenever a control comes to mean something else,
   * and `keys` matches the keys, besides Enter and Space, that act at once and do not type.
   */
  controls?(view: View): { readonly scene: string; readonly keys?: RegExp };
  /** Whether the computer moves next. Its move comes from the coach's `reply`. */
  computerToMove?(view: View): boolean;
  /** Whether the coach can suggest a move now. */
  hasHint?(view: View): boolean;
  /** These load on demand. Without a `race`, the game is not offered in rooms. */
  race?(): Promise<Race<Setup, Move, View>>;
  simulation(): Promise<Simulation<Setup, Move, View>>;
  coach?(): Promise<Coach<Move, View, Event>>;
}

/** A version of the rules, and whatever it puts in place of the game's own parts. */
export interface Version<Setup, State, Move extends AnyMove, View, Event> extends Partial<
  Omit<Game<Setup, State, Move, View, Event>, 'id' | 'rules' | 'laterVersions' | 'options'>
> {
  readonly rules: Rules<Setup, State, Move, View, Event>;
}
