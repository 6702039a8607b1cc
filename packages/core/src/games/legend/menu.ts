import { msg, type Message } from '../../base/message.ts';
import { formatMove, roadsFrom } from './moves.ts';
import { MINIONS } from './names.ts';
import type { Move, View } from './types.ts';
import { costOf, effectOf, keyChance, moveName, prizeText, spotEffect } from './wording.ts';

export interface MenuItem {
  readonly move: Move;
  readonly typed: string;
  readonly name: Message;
  readonly cost?: Message;
  readonly detail: Message;
  /** It would be refused, and trying it tells the player why. */
  readonly blocked?: boolean;
}

/** The choices of the moment, in the order of their number keys. Blocked ones keep their place. */
export function menuOf(view: View): MenuItem[] {
  const item = (move: Move, detail: Message): MenuItem => ({
    move,
    typed: formatMove(move),
    name: moveName(move, view),
    detail,
  });
  switch (view.stage) {
    case 'fight':
      return view.actions.map((forecast) => ({
        ...item({ type: forecast.action }, effectOf(forecast, view)),
        cost: costOf(forecast, view),
        blocked: forecast.obstacle !== undefined,
      }));
    case 'reward':
      return view.prizes.map((prize) =>
        item({ type: 'take', reward: prize.reward }, prizeText(prize)),
      );
    case 'meeting':
    case 'clear':
      return [
        ...(view.enemy ? [item({ type: 'fight' }, keyChance(view))] : []),
        ...roadsFrom(view).map((spot) => item({ type: 'move', spot }, spotEffect(view, spot))),
        {
          ...item({ type: 'castle' }, msg('legend.dragon', { n: view.dragon.hp })),
          blocked: view.keys.length < MINIONS.length,
        },
      ];
    case 'won':
    case 'lost':
      return [];
  }
}

export function headingOf({ stage, keys }: View): Message {
  if (stage === 'reward') return msg('legend.heading.reward');
  return msg(keys.length === MINIONS.length ? 'legend.heading.open' : 'legend.heading.clear');
}
