import type { Tally } from '../../engine/game.ts';
import { MINIONS } from './names.ts';
import type { Run, View } from './types.ts';

export const minionsBeaten = ({ victories }: Run): number =>
  Object.values(victories).reduce((sum, count) => sum + count);

/** The ladder's runs stay out of the chart of rounds to win, as its ranks are not comparable. */
export function tally(view: View): Tally {
  const { stage, spot, hero, keys, totals, rank, score } = view;
  const badge = { knight: '🛡️', assassin: '🥷', wizard: '🧙' }[hero.kind];
  const locks = '🔑'.repeat(keys.length) + '🔒'.repeat(MINIONS.length - keys.length);
  const end = `${spot === 'castle' ? '🐉' : ''}${stage === 'won' ? '👑' : '💤'}`;
  return {
    players: 1,
    ...(stage === 'won' && !rank && { score: totals.rounds }),
    emoji: [
      `${badge} ⚔️×${minionsBeaten(view)}`,
      `${locks} ${end}`,
      ...(rank ? [`⛰️${rank} ⭐${score ?? 0}`] : []),
    ],
  };
}
