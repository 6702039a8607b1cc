// What the features' manifests add up to.
import type { Block, Message } from '@parlour/core';
import { features } from '../features.ts';
import type { Drawer, Drawers } from '../kit/text/drawer.ts';
import type { Commands, Feature } from './feature.ts';

export const featureCommands: Commands = Object.fromEntries(
  features.flatMap(({ commands = {} }) => Object.entries(commands)),
);

export const live: Feature['live'] = features.find((feature) => feature.live)?.live;

export const tipsFor = (page: string): Message[] =>
  features.flatMap(({ tips }) => tips?.[page] ?? []);

export async function loadDrawers(blocks: readonly Block[]): Promise<Drawers> {
  const drawers = new Map<Block['kind'], Drawer>();
  for (const block of blocks) {
    const { kind } = block;
    const load = features.find((feature) => feature.blocks?.[kind])?.blocks?.[kind];
    if (load) drawers.set(kind, await load(block as never));
  }
  return drawers;
}
