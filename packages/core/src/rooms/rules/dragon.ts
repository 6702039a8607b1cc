// The whole room against the Dragon. Its figures are sums over everyone, so they tell on nobody.
import { blowsIn } from './points.ts';
import type { Dragon } from './protocol.ts';
import { isLastRound, playersOf, roundOnShow, type Room } from './room.ts';

/** What one player's win takes off. */
const WOUND = 100;
/** The fire fills whenever this share of all that could go wrong has, and the Dragon then heals by this share of all that could go right. */
const FIRE = 0.125;
const HEALING = 0.015;
/** The Dragon asks for less than par: by this much for its healing and for kindness, and by more the fewer the games, as luck then counts for more. */
const MERCY = 0.09;
const LUCK = 0.12;
/** It is this much stronger after each defeat and weaker after each victory, up to three times. */
const RUBBER = 0.05;

export function dragonOf(room: Room): Dragon | undefined {
  const { plan, par, streak, isDragonSlain } = room;
  if (plan.mode !== 'together') return undefined;
  const round = roundOnShow(room);
  const fought = round
    ? [...room.past.slice(room.earlier).map(({ blows }) => blows), blowsIn(round)]
    : [];
  let [games, wounds, slips, players] = [0, 0, 0, round ? 0 : playersOf(room).length];
  for (const blows of fought) {
    players = blows.players;
    games += Math.max(1, players);
    wounds += blows.wounds;
    slips += blows.slips;
  }
  games += (plan.rounds - fought.length) * Math.max(1, players);

  const strength = RUBBER * Math.max(-3, Math.min(3, streak));
  const needed = Math.max(0.1, Math.min(0.9, par + strength - MERCY - LUCK / Math.sqrt(games)));
  const maxHp = Math.round(WOUND * games * needed);
  const heat = slips / (FIRE * games);
  const breaths = Math.floor(heat);
  const left = maxHp - Math.round(WOUND * (wounds - breaths * HEALING * games));
  const hp = isDragonSlain ? 0 : Math.max(0, Math.min(maxHp, left));
  const isTooLate = round?.isOver && isLastRound(room);
  const outcome = hp === 0 ? 'won' : isTooLate ? 'lost' : undefined;
  return { hp, maxHp, fire: Math.floor(100 * (heat - breaths)), breaths, outcome };
}
