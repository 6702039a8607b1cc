import { gameIds, type BlockOf } from '@parlour/core';
import type { FC } from 'react';
import type { BlockProps } from '../../kit/feature.ts';
import type { Show } from '../../kit/stage/show.ts';
import { lookOf } from '../../shell/looks.ts';
import { plainShow } from './faces.tsx';
import { Stage } from './stage.tsx';

type Staged = FC<BlockProps<'stage'>>;

const stages = new Map<string, Staged>();

/** A game's stage, with its art loaded. A show is only ever given the parts of its own game. */
export async function stageOf({ game, hasDragon }: BlockOf<'stage'>): Promise<Staged> {
  const [loadFoe] = gameIds().flatMap((id) => lookOf(id).foe ?? []);
  const [own, lair] = await Promise.all([
    lookOf(game).show?.(),
    hasDragon ? loadFoe?.() : undefined,
  ]);
  const art = { show: (own?.show ?? plainShow) as Show, foe: lair?.foe };
  const key = `${game} ${hasDragon}`;
  const staged: Staged = stages.get(key) ?? ((props) => <Stage {...props} {...art} />);
  stages.set(key, staged);
  return staged;
}
