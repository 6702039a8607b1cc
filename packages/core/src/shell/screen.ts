import type { Message, Translate } from '../base/message.ts';
import type { VoiceOver } from '../base/speech.ts';
import type { Tone } from '../base/sound.ts';
import type { AnyMove, Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { Frame, Match } from '../match/types.ts';
import type { Trail, UncheckedAddress } from './address.ts';
import type { Sticker } from './progress/stickers.ts';

import type { Reading } from '../storage/profile.ts';
import type { LiveRoom, RoomMode, Switches } from './live-room.ts';
import type { ListRow, ListSource } from '../base/words/list.ts';

/** A key, named as browsers name them, or a tap or click. `at` is by the host's clock. */
export type Press = { readonly at?: number } & (
  { readonly key: string; readonly held?: boolean } | { readonly x: number; readonly y: number }
);

/** What a row of a form holds. It is changed with `Flow.set`. */
export type Control =
  | { readonly kind: 'switch'; readonly value: boolean }
  | {
      readonly kind: 'select';
      readonly value: string;
      readonly options: readonly { value: string; label: Message; detail?: Message }[];
      /** The options are told apart by their details, so all of those must show at once. */
      readonly needsDetails?: true;
    }
  | { readonly kind: 'number'; readonly value: number; readonly min: number; readonly max: number }
  | {
      readonly kind: 'text';
      readonly value: string;
      readonly maxLength?: number;
      /** It is written YYYY-MM-DD, and a front end may offer a calendar. */
      readonly isDate?: true;
    }
  /** The value is changed on a page of its own, which choosing the row opens. */
  | { readonly kind: 'link' }
  /** While it is open, the page's folded choices show. */
  | { readonly kind: 'fold'; readonly value: boolean };

export type ControlValue = string | number | boolean;

/** Something to pick. Front ends draw it and hand its `id` to `Flow.choose`. */
export interface Choice {
  readonly id: string;
  /** What it is one of, such as `player`, where its id is made from a name. It picks its icon. */
  readonly kind?: string;
  readonly label: Message;
  readonly detail?: Message;
  /** An emoji. It is decoration: the label says it all. */
  readonly icon?: string;
  /** A setting's present value, in words. */
  readonly value?: Message;
  /** Makes it a row of the page's form. Choosing it flips a switch or a fold, and asks for any other value. */
  readonly control?: Control;
  /** What was typed into the row and not taken. The page's `error` says why. */
  readonly refused?: string;
  /** It is rarely wanted, and shows only while the page's fold is open. */
  readonly isFolded?: true;
  /** The game that it leads to, for its colours and picture. */
  readonly game?: string;
  /** The language of the label, where it is not the page's. */
  readonly lang?: string;
  /** It answers the page's field in one press, so a front end may put it before the field. */
  readonly isAnswer?: true;
  /** It is a way onward from a finished game or a setter's board, and is shown beside it. */
  readonly isOnward?: true;
  /** It comes and goes, so it has no number, and the other choices keep theirs. */
  readonly isUnnumbered?: true;
  /** It leads the menu's games: a voice names it before them, and a front end may show it there. */
  readonly isFeatured?: true;
  /** One of the page's blocks draws it. */
  readonly isInBlock?: true;
  /** `primary` has the cursor at first. `current` is the selected one of a set. */
  readonly role?: 'primary' | 'current' | 'minor' | 'danger' | 'back';
}

export interface CalendarDay {
  readonly date: string;
  /** `won` extends a streak. `late` was won, but not at the first attempt on the day. */
  readonly mark: 'won' | 'late' | 'lost' | 'open' | 'future';
  readonly today: boolean;
}

/** Something that a player has found or may earn. Its picture is decoration. */
export interface Card {
  readonly name: Message;
  readonly detail: Message;
  /** The id of one of the game's drawings, or else an emoji. */
  readonly picture: { readonly drawing: string } | { readonly emoji: string };
  readonly isLocked?: boolean;
}

/** The blocks of pages, by whose they are. A feature adds its own in its manifest. */
export interface Blocks {
  shell: ShellBlock;
}

export type Block = Blocks[keyof Blocks];
export type BlockOf<Kind extends Block['kind']> = Extract<Block, { readonly kind: Kind }>;

type ShellBlock =
  /** Paragraphs are separated by line breaks in the text. */
  | {
      readonly kind: 'text';
      readonly text: Message;
      readonly style?: 'story' | 'note' | 'warning' | 'success';
    }
  | { readonly kind: 'heading'; readonly text: Message }
  /** A message that has one item on each line. */
  | { readonly kind: 'bullets'; readonly text: Message }
  | { readonly kind: 'figures'; readonly figures: readonly { label: Message; value: string }[] }
  | {
      readonly kind: 'bars';
      readonly title: Message;
      readonly bars: readonly { label: string; count: number }[];
    }
  /** Whole weeks, Monday first. */
  | { readonly kind: 'calendar'; readonly title: Message; readonly days: readonly CalendarDay[] }
  | {
      readonly kind: 'table';
      readonly head: readonly Message[];
      readonly rows: readonly (readonly Message[])[];
      /** Its rows begin with a number, which means nothing without its heading, and not a name. */
      readonly isNumbered?: boolean;
    }
  /** `head` is what their names and details are called. */
  | { readonly kind: 'cards'; readonly head: readonly Message[]; readonly cards: readonly Card[] }
  | {
      readonly kind: 'stickers';
      readonly title: Message;
      readonly stickers: readonly Sticker[];
      readonly missing: number;
    }
  /** Lines to copy, such as a result in emoji. */
  | { readonly kind: 'copy'; readonly lines: readonly Message[] }
  /** A share code. Where the site's address is known, also its link, to be shown as a QR code too. */
  | { readonly kind: 'code'; readonly code: string; readonly link?: string }
  | { readonly kind: 'progress'; readonly label: Message; readonly done: number }
  /** A file to hand over: a download on the web; in the terminal, written to the working folder. */
  | {
      readonly kind: 'download';
      /** For a file that is only one of the things on its page. */
      readonly label?: Message;
      readonly name: string;
      readonly type: 'text/csv' | 'application/json';
      readonly text: string;
    };

export type Field =
  /** Answered with `Flow.answer`. `long` is for pasting, and `secret` is typed unseen. */
  | {
      readonly kind: 'text' | 'number' | 'secret' | 'long';
      readonly label: Message;
      readonly initial?: string;
      /** Answers that a front end may offer to press, for a player who cannot type. */
      readonly offered?: readonly string[];
      /** Set if the answer is a date, which a front end may offer a calendar for. */
      readonly latestDate?: string;
      /** Set if QR codes may be scanned into it, one after another. */
      readonly canScan?: boolean;
    }
  /** Answered with `Flow.give`, after checking the size. With `paste`, pasted text will do too. */
  | {
      readonly kind: 'file';
      readonly label: Message;
      readonly maxBytes: number;
      readonly paste: boolean;
      /** For text that is not a word list: what to call it, and what it looks like. */
      readonly pasting?: { readonly label: Message; readonly example: Message };
      /** What was pasted last time. */
      readonly initial?: string;
    };

interface Common {
  readonly title: Message;
  readonly choices: readonly Choice[];
  readonly room?: LiveRoom;
  /** Others within earshot must not learn what is chosen here, so a voice gives only the instructions. */
  readonly isSecret?: true;
}

/** Every screen outside play. A front end can draw any page, and may dress up those it knows. */
export interface Page extends Common {
  readonly kind: 'page';
  readonly id: string;
  readonly game?: string;
  readonly blocks: readonly Block[];
  readonly field?: Field;
  /** Its title asks what the choices or the field answer. */
  readonly isQuestion?: boolean;
  readonly isPrintable?: boolean;
  /** Played once, when it is not the one that the page had before. */
  readonly jingle?: readonly Tone[];
  /** Why the last answer or choice was not taken. */
  readonly error?: Message;
}

/**
 * Choices: `rules`, `share`, `mute`, `language`, `options` and `back`; while playing, `hint` and `resign`; once
 * it is over, `again`, `replay`, `album` after winning a word and, for a daily, `retry-daily`; in a real-time game, `restart`.
 * A lesson has `hand-in` and `next-pupil` in place of `options`.
 */
export interface PlayScreen extends Common {
  readonly kind: 'play';
  readonly game: string;
  readonly match: Match;
  /** Changes with each new game, for use as a key. */
  readonly matchId: string;
  readonly options: Options;
  /** What read-aloud needs to know of the game. */
  readonly narration: Pick<Game['narration'], 'aloud' | 'namesMoves' | 'dictate'>;
  /** Set where a teacher has recorded the words. */
  readonly voiceOver?: VoiceOver;
  /** Those that this game was the first to win. They come a moment after its end. */
  readonly stickers?: readonly Sticker[];
  /** The same, for a front end that cannot add them to the screen later. */
  readonly findingStickers?: Promise<readonly Sticker[]>;
  /** Which daily this is, or how far through a class's list. */
  readonly subtitle?: Message;
}

/** What a board marks of a move that the coach has judged. The frame shows what came of the move. */
export interface Marks<View = unknown, Move = AnyMove> {
  /** The view in which the move was chosen, for a board whose choices are gone once it is made. */
  readonly before: View;
  readonly played: Move;
  /** Missing when the played move was as good as any. */
  readonly better?: Move;
}

/** Choices: `first`, `previous`, `next`, `last`, `review`, `turning-point`, `back`. */
export interface ReplayScreen extends Common {
  readonly kind: 'replay';
  readonly game: string;
  readonly options: Options;
  readonly frame: Frame;
  /** How many moves have been made, of how many. */
  readonly step: number;
  readonly steps: number;
  /** From 0 to 1, while the coach is working. */
  readonly progress?: number;
  /** The review's last stop, where the notes are on the whole game. */
  readonly isVerdict: boolean;
  /** The coach on move number `step`, which the frame has just shown. At 0, on the whole game. */
  readonly notes: readonly Message[];
  readonly marks?: Marks;
  /** Each tile's odds when that move was chosen. */
  readonly map?: readonly (readonly (number | null)[])[];
  /** Each from 0 to 100. */
  readonly scores?: { readonly skill: number; readonly luck: number };
}

/** The terminal says this and ends. `failed` and `misused` (wrong usage) are errors. */
export interface ClosedScreen {
  readonly kind: 'closed';
  readonly reason: 'goodbye' | 'too-young' | 'failed' | 'misused';
  readonly message: Message;
}

export type Screen = Page | PlayScreen | ReplayScreen | ClosedScreen;

/** How far the typing in a list's cell has got. */
export interface Typing {
  /** The change is kept, and the page stays as it is. */
  readonly isTyping?: boolean;
  /** The part of a new word that is kept already, which the change replaces. */
  readonly begun?: string;
}

export interface FlowSnapshot {
  readonly screen: Screen;
  readonly trail: Trail;
  /** The id of this window's player. */
  readonly player: string;
  /** Knows every message of this screen. */
  readonly t: Translate;
  readonly lang: string;
  readonly direction: 'ltr' | 'rtl';
  readonly muted: boolean;
  readonly reading: Reading;
  /** Warnings and confirmations. Each comes once, and stays until the player's next action. */
  readonly notices: readonly Message[];
}

/** A game to go straight to, from flags or URL parameters. */
export interface GameRequest {
  readonly game: string;
  /** Only those that were given. */
  readonly options: Options;
  readonly seed?: string;
  /** A date, or `today`. */
  readonly daily?: string;
  readonly words?: ListSource;
}

/** A room to open, from flags. */
export interface RoomRequest extends Omit<GameRequest, 'daily'> {
  readonly rounds?: number;
  readonly hostPlays: boolean;
  /** A party has no game. */
  readonly mode?: RoomMode;
  readonly switches: Switches;
}

export type Destination =
  /** The way into rooms or, with a code or a link, one room. */
  | { readonly to: 'room'; readonly invitation?: string }
  | ({ readonly to: 'new-room' } & RoomRequest)
  | { readonly to: 'menu' | 'resume' }
  /** A game's own menu: rules and story, play, back. */
  | { readonly to: 'lobby'; readonly game: string }
  | ({ readonly to: 'game' } & GameRequest)
  /** A share code, or a link that holds one. */
  | { readonly to: 'code'; readonly code: string }
  /** A place from an earlier snapshot. If its page is gone, the one before it opens. */
  | { readonly to: 'trail'; readonly trail: readonly UncheckedAddress[] };

export interface Visit {
  readonly destination: Destination;
  /** The player whom this window held before a reload. A new window starts with the device's last. */
  readonly player?: string;
  /** From a flag: it outranks the player's own language. */
  readonly lang?: string;
  /** From somebody's link: it serves a player who has chosen none. */
  readonly suggestedLang?: string;
  /** The name to play a class link or a room under, which is then not asked for. */
  readonly pupil?: string;
  /** Nothing is read or stored, and there are no welcome questions. */
  readonly guest?: boolean;
  /** For programs and pipes: no question is asked and no remembered option applies. */
  readonly unattended?: boolean;
}

/** Actions are taken in order, and each resolves once its screen is in the snapshot. */
export interface Flow {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => FlowSnapshot;
  readonly choose: (id: string) => Promise<void>;
  /** Gives a new value to the control of the choice with this id. */
  readonly set: (id: string, value: ControlValue) => Promise<void>;
  /** The same for a text that is still being typed. If it will not do, the row has `before` again. */
  readonly draft: (id: string, text: string, before: string) => Promise<void>;
  readonly answer: (text: string) => Promise<void>;
  readonly give: (file: ListSource) => Promise<void>;
  readonly edit: (row: string, change: Partial<ListRow>, typing?: Typing) => Promise<void>;
  /** Takes the screen's `back` choice, if it has one. */
  readonly back: () => Promise<void>;
  /** Leaves for somewhere else, as when the browser's address changes. */
  readonly go: (destination: Destination) => Promise<void>;
  /** Takes in what other windows have done meanwhile. For when the player comes back to this one. */
  readonly catchUp: () => Promise<void>;
  /** Front ends ask this about every press, and drop a double or held one that it turns away. */
  readonly admits: (press: Press) => boolean;
  /** The share code of the game on screen, as it stands, and its link. */
  readonly share: () => Promise<{ code: string; link?: string } | undefined>;
  /** Stops the clock and waits for the last save. */
  readonly close: () => Promise<void>;
}
