import type { Message } from '../base/message.ts';
import type { Random } from '../base/random.ts';
import type { Refusal } from '../base/refusal.ts';
import type { Content } from './content.ts';
import type { Options } from './options.ts';

/** What a setter has to work from. It stays on the server. */
export interface Draft<Setup> {
  /** The dealer's, which is played if the setter dawdles. In a tune, it has the steps so far. */
  readonly setup: Setup;
  /** Other deals, which the setter may be shown. */
  readonly offers: readonly Setup[];
  /** The step of a tune that is wanted, counting from 1. */
  readonly level: number;
  readonly canType: boolean;
}

/** What the round was dealt with. */
interface Table {
  readonly options: Options;
  readonly lang: string;
  readonly content: Content;
  readonly random: Random;
}

/** An answer that is ready made: `text` is what follows `/set`. */
interface Offer {
  readonly text: string;
  readonly label: Message;
  readonly detail?: Message;
}

/** The game's usual screens, put to the setter's use. Nothing leaves the device until there is an answer. */
interface SettersBoard<Move, View, Task> {
  start(task: Task): View;
  press(view: View, move: Move, task: Task): View;
  /** What to do next, and what would follow `/set` if the board will do as it is. */
  read(view: View, task: Task): { news: Message; text?: string; isComplete?: boolean };
}

/** How a player makes the deal for the others, in a room that takes turns. */
export interface Setting<
  Setup = unknown,
  State = unknown,
  Task = unknown,
  Move = unknown,
  View = unknown,
> {
  /** How long a setter has. */
  readonly seconds: number;
  /** How many deals go into a draft's `offers`. */
  readonly offers: number;
  /** With this, a setter may make up words if the host allows it. It gives all that they typed. */
  asTyped?(setup: Setup): string;
  /** Whether there is anything to set with these options, if that is not always so. */
  suits?(options: Options): boolean;
  /** What the setter, and nobody else, is shown. */
  task(draft: Draft<Setup>): Task;
  /** The task in words. A game with a `board` is drawn by its own screens, and has these for line mode. */
  ask(task: Task): {
    readonly title: Message;
    readonly advice: Message;
    readonly typing: Message;
    readonly offers: readonly Offer[];
  };
  readonly board?: SettersBoard<Move, View, Task>;
  /** Reads the setter's answer. If it is one of the draft's offers, that very setup is given back. */
  take(text: string, draft: Draft<Setup>, table: Table): Promise<Setup | Refusal> | Setup | Refusal;
  /** For a tune, which is set a step at a time: a game in progress, with steps that it has yet to reach changed. */
  redeal?(state: State, setup: Setup): State;
}
