import type { Block, BlockOf, Flow, LiveRoom, Message, openFlow } from '@parlour/core';
import type { Drawer } from '../kit/text/drawer.ts';
import type { Command } from './commands/command.ts';
import type { ReadLine } from './lines/input.ts';

/** Each is given the words after its name. */
export type Commands = Readonly<Record<string, (...next: string[]) => Command | Promise<Command>>>;

/** A feature's entry in `features.ts`. Every run reads it, so it imports what it names on demand. */
export interface Feature {
  readonly commands?: Commands;
  /** Its blocks, but for those that only a browser is ever given, such as a sheet to print. */
  readonly blocks?: {
    readonly [Kind in Block['kind']]?: (block: BlockOf<Kind>) => Promise<Drawer<BlockOf<Kind>>>;
  };
  /** What line mode adds to a page, by its id. */
  readonly tips?: Readonly<Record<string, Message>>;
  /** The way to a server's rooms, and how line mode and `--json` follow one. */
  readonly live?: {
    readonly connect: Parameters<typeof openFlow>[2];
    readonly listen: (flow: Flow, ask: ReadLine) => Promise<ReadLine>;
    readonly runJson: (flow: Flow, room: LiveRoom) => Promise<void>;
  };
}
