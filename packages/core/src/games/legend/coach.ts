import type { Coach } from '../../engine/coach/coach.ts';
import { estimatedPercent } from '../../engine/coach/percent.ts';
import { msg, type Message } from '../../base/message.ts';
import { classicAdviser, type Adviser } from './bots/best.ts';
import { formatMove } from './moves.ts';
import type { Action } from './names.ts';
import { placeOf } from './rows.ts';
import type { Balance } from './table.ts';
import type { Event, Move, View } from './types.ts';
import { boonText, moveName, prizeText, spotEffect } from './wording.ts';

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
      if (view.enemy?.trait) return msg('legend.why.elite');
      return msg(view.keyOdds > 0 ? 'legend.why.key' : 'legend.why.reward');
    case 'castle':
    case 'resign':
      return msg('legend.why.castle');
    case 'move': {
      const next = placeOf(view, move.spot).waiting?.kind;
      if (view.enemy?.trait) return msg('legend.why.dodge');
      if (next && !view.keys.includes(next)) return msg('legend.why.hunt');
      return msg('legend.why.spot', { effect: spotEffect(view, move.spot) });
    }
    case 'leave':
      return msg('legend.why.leave');
    case 'trade': {
      const boon = view.trades?.find(({ trade }) => trade === move.trade)?.boon;
      return msg('legend.why.prize', { effect: boonText(boon ?? {}) });
    }
    case 'take': {
      const effect = view.prizes.filter(({ reward }) => reward === move.reward).map(prizeText);
      return msg('legend.why.prize', { effect });
    }
    default:
      return msg(`legend.why.${caseFor(move.type, view)}`);
  }
}

function oddsAt(advise: Adviser, view: View): number {
  return view.stage === 'won' ? 1 : (advise(view)[0]?.odds ?? 0);
}

export const coachOf = (advise: Adviser): Coach<Move, View, Event> => ({
  hint(view) {
    const move = advise(view)[0]?.move;
    return (
      move && {
        move,
        why: [msg('legend.hint', { move: moveName(move, view) }), reason(move, view)],
      }
    );
  },

  judge({ before, move, after }) {
    const weighed = advise(before);
    const [best] = weighed;
    const played = weighed.find((one) => formatMove(one.move) === formatMove(move));
    if (!best || !played) return undefined;

    const regret = best.odds - played.odds;
    const worst = Math.min(...weighed.map(({ odds }) => odds));
    const yours = { move: moveName(move, before), odds: estimatedPercent(played.odds) };
    const better = { move: moveName(best.move, before), odds: estimatedPercent(best.odds) };
    const rolled = before.stage === 'fight' || move.type === 'move' || before.stage === 'event';
    return {
      best: best.move,
      bestOdds: best.odds,
      playedOdds: played.odds,
      result: rolled ? oddsAt(advise, after) : played.odds,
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
});

export const classicCoach = (balance: Balance): Coach<Move, View, Event> =>
  coachOf(classicAdviser(balance));
