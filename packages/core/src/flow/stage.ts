import type { Host } from '../host.ts';
import type { Order } from '../engine/deal.ts';
import type { LiveMatch } from '../match/match.ts';
import type { Position } from '../engine/replay.ts';
import { msg, type Message, type Translate } from '../base/message.ts';
import type { Options } from '../engine/options.ts';
import type { Player } from '../storage/profile.ts';
import type { Refusal } from '../base/refusal.ts';
import type { ListSource } from '../base/words/list.ts';
import type { Choice, ClosedScreen, Destination, Page, Screen, Visit } from './screen.ts';

/** A transition. Giving nothing stays put, and a refusal stays put with its message. */
export type Go<Input extends unknown[] = []> = (
  ...input: Input
) => Promise<Stage | Refusal | undefined> | Stage | Refusal | undefined;

export interface Door extends Choice {
  readonly go: Go;
}

type WithDoors<S> = S extends ClosedScreen ? S : S & { readonly choices: readonly Door[] };

/** A state of the flow: what is on screen, and where each thing that the player can do leads. */
export interface Stage {
  readonly draw: () => WithDoors<Screen>;
  readonly answer?: Go<[text: string]>;
  readonly give?: Go<[file: ListSource]>;
  /** The match whose clock runs while this stage is on screen. */
  readonly live?: LiveMatch;
}

/** A way in that has been checked. Only a class's link leaves out the welcome questions. */
export interface WayIn {
  readonly go: Go;
  readonly anonymous?: true;
}

type Later<Input extends unknown[] = [goBack: Go]> = (...input: Input) => Promise<Stage>;

/** Where a stage can lead. Stages reach each other through this, so that none imports its way back. */
export interface Routes {
  readonly arrive: Later<[destination: Destination]>;
  readonly menu: Later<[]>;
  readonly lobby: (order: Order) => Stage;
  readonly begin: (order: Order) => Promise<Stage | Refusal>;
  readonly options: Later<[order: Order, goBack: Go<[order: Order]>]>;
  readonly settings: Later;
  readonly languages: Later;
  readonly export: Later;
  readonly import: Later;
  readonly players: Later;
  readonly dailies: Later;
  readonly statistics: Later;
  readonly history: Later;
  readonly replay: Later<[position: Position, goBack: Go]>;
  readonly share: Later<[position: Position, goBack: Go]>;
  readonly askForCode: Later;
  readonly byCode: (code: string) => Promise<WayIn | Refusal>;
  readonly lists: Later;
  readonly byList: (order: Order, source: ListSource) => Promise<WayIn | Refusal>;
}

/** What every stage can reach. */
export interface Session {
  readonly host: Host;
  readonly visit: Visit;
  readonly to: Routes;
  player: Player;
  /** A language chosen on this visit, which outranks the profile's. */
  chosenLang?: string;
  /** Personal options that came as flags or in a link, by game. They hold for this visit. */
  readonly comforts: Record<string, Options>;
  lang(): string;
  readonly translator: () => Translate | undefined;
  today(): string;
  notify(...notices: readonly Message[]): void;
  /** Makes these areas' messages available from the next screen on. */
  need(...areas: readonly string[]): void;
  /** Shows a stage while a transition is still at work. */
  preview(stage: Stage): Promise<void>;
  /** Draws the present stage again, after something that it shows has changed. */
  redraw(): void;
}

type PageParts = Omit<Page, 'kind' | 'blocks' | 'choices'> &
  Partial<Pick<Page, 'blocks'>> &
  Pick<Stage, 'answer' | 'give'> & { readonly choices: readonly (Door | false | undefined)[] };

export const doors = (choices: PageParts['choices']): Door[] => choices.filter((door) => !!door);

export function page({ answer, give, blocks = [], choices, ...parts }: PageParts): Stage {
  const screen = { kind: 'page', ...parts, blocks, choices: doors(choices) } as const;
  return { draw: () => screen, answer, give };
}

/** A choice whose label is the message `choice.<id>`. */
export function door(id: string, go: Go, more?: Partial<Choice>): Door {
  return { id, label: msg(`choice.${id}`), go, ...more };
}

/** A transition that does something and leads nowhere. */
export const stay =
  (action: () => Promise<void>): Go =>
  () =>
    action().then(() => undefined);

export const back = (go: Go): Door => door('back', go, { role: 'back' });

export function closed(reason: ClosedScreen['reason'], message: Message): Stage {
  return { draw: () => ({ kind: 'closed', reason, message }) };
}
