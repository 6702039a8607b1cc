import type { Message, PlainId } from '../base/message.ts';
import type { Refusal } from '../base/refusal.ts';
import type { ListRow, ListSource } from '../base/words/list.ts';
import type { Game } from '../engine/game.ts';
import type { LocalMatch } from '../match/match.ts';
import type { Address, PageWith } from './address.ts';
import { addressOf, goBack, open, type Navigation } from './navigation.ts';
import type { Choice, ControlValue } from './choice.ts';
import type { Typing } from './flow-types.ts';
import type { ClosedScreen, Page, Screen } from './screen.ts';

/**
 * What comes of something that the player does. A controller is a further step at the same address,
 * a refusal stays put with its message, and nothing stays put.
 */
export type Outcome = Navigation | Controller | Refusal | undefined;

export type Handler<Input extends unknown[] = []> = (...input: Input) => Promise<Outcome> | Outcome;

export interface Action extends Choice {
  readonly run: Handler;
  readonly set?: Handler<[value: ControlValue]>;
  /** Like the main action, it waits until every row of the form has been taken. */
  readonly usesForm?: boolean;
  /** A row whose value is not its default. */
  readonly isChanged?: boolean;
}

type WithActions<S> = S extends ClosedScreen ? S : S & { readonly choices: readonly Action[] };

type Controls = ReturnType<NonNullable<Game['controls']>>;

/** What is on screen, and what comes of each thing that the player can do there. */
export interface Controller {
  readonly draw: () => WithActions<Screen>;
  readonly answer?: Handler<[text: string]>;
  readonly give?: Handler<[file: ListSource]>;
  readonly edit?: Handler<[row: string, change: Partial<ListRow>, typing: Typing]>;
  /** The match whose clock runs while this is on screen. */
  readonly live?: LocalMatch;
  /** For a screen that follows something else, such as a room: starts that, and gives the way to stop. */
  readonly watch?: (gameEnded: () => void) => () => void;
  /** What a press would meet in a match that is not `live`. */
  readonly controls?: () => Controls | undefined;
  /** It shows nothing but what is stored, so it opens afresh when another window may have changed that. */
  readonly followsStore?: true;
  /** For a screen whose address changes while it is shown. */
  readonly address?: () => Address;
}

type PageParts = Omit<Page, 'kind' | 'blocks' | 'choices'> &
  Partial<Pick<Page, 'blocks'>> &
  Pick<Controller, 'answer' | 'give' | 'edit' | 'followsStore'> & {
    readonly choices: readonly (Action | false | undefined)[];
  };

export const offered = (choices: PageParts['choices']): Action[] =>
  choices.filter((choice) => !!choice);

export function page({
  answer,
  give,
  edit,
  followsStore,
  blocks = [],
  choices,
  ...parts
}: PageParts): Controller {
  const screen = { kind: 'page', ...parts, blocks, choices: offered(choices) } as const;
  return { draw: () => screen, answer, give, edit, followsStore };
}

type Unprefixed<Id> = Id extends `choice.${infer Name}` ? Name : never;
/** The choices that are labelled by the message `choice.<id>`. Any other brings a label of its own. */
export type ChoiceId = Unprefixed<PlainId>;
type More<Id> = [Id] extends [ChoiceId]
  ? [more?: Partial<Choice>]
  : [more: Partial<Choice> & Pick<Choice, 'label'>];

export function action<Id extends string>(
  id: Id,
  then: Handler | Navigation,
  ...[more]: More<Id>
): Action {
  const run = typeof then === 'function' ? then : (): Navigation => then;
  return { id, label: { id: `choice.${id}` }, run, ...more };
}

/** A choice that opens the page of the same name. */
export const link = <Name extends PageWith<object>>(name: Name, ...more: More<Name>): Action =>
  action(name, open(addressOf(name, {})), ...more);

/** Does something, and stays put. */
export const stay =
  (work: () => Promise<void>): Handler =>
  () =>
    work().then(() => undefined);

export const back = (then: Handler | Navigation = goBack, more?: Partial<Choice>): Action =>
  action('back', then, { role: 'back', ...more });

export function closed(reason: ClosedScreen['reason'], message: Message): Controller {
  return { draw: () => ({ kind: 'closed', reason, message }) };
}
