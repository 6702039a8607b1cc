import type {
  Block,
  BlockOf,
  Blocks,
  Flow,
  FlowSnapshot,
  LiveRoom,
  openFlow,
  Page,
  Translate,
} from '@parlour/core';
import type { ComponentType, ReactNode } from 'react';

export interface BlockProps<Kind extends Block['kind']> {
  readonly block: BlockOf<Kind>;
  readonly t: Translate;
}

export type Track = ComponentType<{ room: LiveRoom; t: Translate }>;

/** A feature's line in `features.ts`. Every page carries it, so it imports what it names on demand. */
export interface Feature<Name extends keyof Blocks> {
  /** A component for each kind of block that the feature has. */
  readonly blocks: {
    readonly [Kind in Blocks[Name]['kind']]: (
      block: BlockOf<Kind>,
    ) => Promise<ComponentType<BlockProps<Kind> & { flow: Flow }>>;
  };
  /** Pages that are laid out for their job, by id. The children are the page's blocks. */
  readonly sheets?: Readonly<Record<string, () => Promise<ComponentType<SheetProps>>>>;
  /** Runs for as long as a page is on the trail, and gives the way to undo itself. */
  readonly during?: { readonly page: string; readonly start: () => () => void };
  /** The way to a server's rooms, and the standings that a game in one has above its board. */
  readonly live?: {
    readonly connect: Parameters<typeof openFlow>[2];
    readonly track: () => Promise<Track>;
  };
}

export type SheetProps = Omit<FlowSnapshot, 'screen'> & {
  readonly screen: Page;
  readonly flow: Flow;
  readonly children: ReactNode;
};
