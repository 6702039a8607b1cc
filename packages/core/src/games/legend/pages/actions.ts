// The ways into Legend's own pages, which load only when they are opened.
import { msg } from '../../../base/message.ts';
import type { Game } from '../../../engine/game.ts';
import type { GameRecord } from '../../../engine/record.ts';
import type { Address } from '../../../shell/address.ts';
import { action, type Action } from '../../../shell/controller.ts';
import { open } from '../../../shell/navigation.ts';
import type { Block } from '../../../shell/blocks.ts';

const isLegend = (id: string): boolean => id === 'legend';

export function legendActions({ id: game }: Game): Action[] {
  if (!isLegend(game)) return [];
  return [
    action('ladder', open({ page: 'ladder', game }), {
      label: msg('legend.ladder'),
      detail: msg('legend.ladder.detail'),
      icon: '🧗',
    }),
    action('bestiary', open({ page: 'bestiary', game }), {
      label: msg('legend.bestiary'),
      icon: '👺',
      role: 'minor',
    }),
  ];
}

/** A daily or `--rank` reaches the ladder without passing the page that explains it. */
export function ladderRules({ game, options }: GameRecord): Block[] {
  if (!isLegend(game) || !options.rank) return [];
  return [
    { kind: 'heading', text: msg('legend.ladder') },
    { kind: 'bullets', text: msg('legend.ladder.rules') },
  ];
}

/** A win leads on to its hero's ranks. A daily's twist opens none, so it leads to the heroes. */
export function nextRankActions({ game, ending, setup }: GameRecord): Action[] {
  if (!isLegend(game) || !ending?.won) return [];
  const { hero, twist } = setup as { hero: string; twist?: string };
  const address: Address = twist ? { page: 'ladder', game } : { page: 'ranks', game, hero };
  return [action('ladder', open(address), { label: msg('legend.ladder'), icon: '🧗' })];
}
