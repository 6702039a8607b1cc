import type { Coach } from '../../engine/coach/coach.ts';
import { msg, type Message } from '../../base/message.ts';
import { balance1 } from './balance.ts';
import { plannerFor, weighMoves } from './bots/best.ts';
import { formatMove } from './moves.ts';
import type { Action } from './names.ts';
import type { Event, Move, View } from './types.ts';
import { moveName, prizeText, spotEffect } from './wording.ts';

const planner = plannerFor(balance1);

/** Moves whose odds are this close count as equally good. */
const TASTE = 0.02;

/** The plainest true thing that speaks for an action. */
function caseFor(action: Action, { actions, threat, enemy, hero }: View): string {
  const { deals } = actions.find((forecast) => forecast.action === action) ?? {};
  const attacking = threat?.kind !== 'guard' && threat?.kind !== 'open';
  if (deals && enemy && deals.min >= enemy.hp) return 'finish';
  if (action === 'heal') return attacking ? 'drink' : 'calm';
  if (action === 'defend') {
    return attacking && threat?.kind !== 'piercing' ? 'block' : 'gather';
  }
  if (action === 'special' && hero.kind === 'wizard') return hero.hp < hero.maxHp ? 'steal' : 'hit';
  if (action === 'special' && attacking) return hero.kind;
  if (action === 'special' && hero.kind === 'assassin') return 'prepare';
  if (hero.ambush) return 'ambush';
  if (action === 'light') return threat?.kind === 'guard' ? 'guard' : 'save';
  return threat?.kind === 'open' ? 'open' : 'hit';
}

function reason(move: Move, view: View): Message {
  switch (move.type) {
    case 'fight':
      return msg(view.keyOdds > 0 ? 'legend.why.key' : 'legend.why.reward');
    case 'castle':
    case 'resign':
      return msg('legend.why.castle');
    case 'move':
      return msg('legend.why.spot', { effect: spotEffect(view, move.spot) });
    case 'take': {
      const effect = view.prizes.filter(({ reward }) => reward === move.reward).map(prizeText);
      return msg('legend.why.prize', { effect });
    }
    default:
      return msg(`legend.why.${caseFor(move.type, view)}`);
  }
}

function oddsAt(view: View): number {
  return view.stage === 'won' ? 1 : (weighMoves(planner, view)[0]?.odds ?? 0);
}

/** An estimate is never shown as a certainty. */
const shown = (odds: number): number => Math.min(99, Math.max(1, Math.round(odds * 100)));

export const coach: Coach<Move, View, Event> = {
  hint(view) {
    const move = weighMoves(planner, view)[0]?.move;
    return (
      move && {
        move,
        why: [msg('legend.hint', { move: moveName(move, view) }), reason(move, view)],
      }
    );
  },

  judge({ before, move, after }) {
    const weighed = weighMoves(planner, before);
    const [best] = weighed;
    const played = weighed.find((one) => formatMove(one.move) === formatMove(move));
    if (!best || !played) return undefined;

    const regret = best.odds - played.odds;
    const worst = Math.min(...weighed.map(({ odds }) => odds));
    const yours = { move: moveName(move, before), odds: shown(played.odds) };
    const better = { move: moveName(best.move, before), odds: shown(best.odds) };
    const rolled = before.stage === 'fight' || move.type === 'move';
    return {
      best: best.move,
      bestOdds: best.odds,
      playedOdds: played.odds,
      result: rolled ? oddsAt(after) : played.odds,
      share: 1 - regret / Math.max(best.odds - worst, TASTE * best.odds, Number.MIN_VALUE),
      lines:
        played === best
          ? [msg('legend.review.best', yours)]
          : [
              msg('legend.review.played', yours),
              msg('legend.review.better', better),
              reason(best.move, before),
            ],
    };
  },

  remarks: () => [msg('legend.review.estimates')],
};
