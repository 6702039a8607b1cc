import { msg, type Message } from '../../base/message.ts';
import { formatMove, roadsFrom } from './moves.ts';
import { MINIONS, TOP_RANK, type Spot } from './names.ts';
import { placeOf } from './rows.ts';
import type { Move, View } from './types.ts';
import {
  boonText,
  costOf,
  effectOf,
  foeName,
  keyChance,
  moveName,
  prizeText,
  spotEffect,
} from './wording.ts';

export interface MenuItem {
  readonly move: Move;
  readonly typed: string;
  /** The id that picks its picture: that of its spot, reward or trade, or else its own. */
  readonly subject: string;
  readonly name: Message;
  readonly cost?: Message;
  readonly detail: Message;
  /** It would be refused, and trying it tells the player why. */
  readonly blocked?: boolean;
}

/** What lies down a road: on the ladder, who waits there, and whether something will happen. */
export function prospectAt(view: View, spot: Spot): Message {
  const { waiting, encounter } = placeOf(view, spot);
  const effect = spotEffect(view, spot);
  if (!waiting) return effect;
  const parts = [foeName(waiting), ...(encounter ? [msg('legend.event')] : []), effect];
  return msg('verbatim', { text: parts });
}

function dragonText({ dragon, climb }: View): Message {
  if (!climb) return msg('legend.dragon', { n: dragon.hp });
  const name = foeName({ kind: 'dragon', trait: climb.breed });
  return msg('legend.dragon.named', { name, n: dragon.hp });
}

function stakesOf(view: View): Message {
  const key = keyChance(view);
  return view.enemy?.trait ? msg('legend.elite.prize', { key }) : key;
}

/** The choices of the moment, in the order of their number keys. Blocked ones keep their place. */
export function menuOf(view: View): MenuItem[] {
  const item = (move: Move, detail: Message): MenuItem => ({
    move,
    typed: formatMove(move),
    subject: formatMove(move).replace(/.* /, ''),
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
    case 'event':
      return [
        ...(view.trades ?? []).map(({ trade, boon, blocked }) => ({
          ...item({ type: 'trade', trade }, boonText(boon)),
          blocked: !!blocked,
        })),
        item({ type: 'leave' }, msg('legend.leave')),
      ];
    case 'meeting':
    case 'clear':
      return [
        ...(view.enemy ? [item({ type: 'fight' }, stakesOf(view))] : []),
        ...roadsFrom(view).map((spot) => item({ type: 'move', spot }, prospectAt(view, spot))),
        {
          ...item({ type: 'castle' }, dragonText(view)),
          blocked: view.keys.length < MINIONS.length,
        },
      ];
    case 'won':
    case 'lost':
      return [];
  }
}

/** Which of a review's marks a choice has, if any. */
export function markOf(
  { typed }: MenuItem,
  marks?: { readonly played: Move; readonly better?: Move },
): 'played' | 'better' | undefined {
  const isIt = (move?: Move): boolean => !!move && formatMove(move) === typed;
  if (isIt(marks?.played)) return 'played';
  return isIt(marks?.better) ? 'better' : undefined;
}

export function headingOf(view: View): Message {
  const { stage, keys, climb } = view;
  const { encounter } = placeOf(view, view.spot);
  if (stage === 'event' && encounter) return msg(`legend.event.${encounter}`);
  if (stage === 'reward' && climb?.picks)
    return msg('legend.heading.rewards', { n: climb.picks + 1 });
  if (stage === 'reward') return msg('legend.heading.reward');
  return msg(keys.length === MINIONS.length ? 'legend.heading.open' : 'legend.heading.clear');
}

/** The little story of the event at hand. */
export function taleOf(view: View): Message | undefined {
  const { encounter } = placeOf(view, view.spot);
  return view.stage === 'event' && encounter ? msg(`legend.event.${encounter}.tale`) : undefined;
}

/** What a win leads on to. It names the shell's choice `ladder`. */
export function onwardOf({ stage, climb }: View): Message | undefined {
  const hasNext = climb && !climb.twist && climb.rank < TOP_RANK;
  return stage === 'won' ? msg(hasNext ? 'legend.ladder.next' : 'legend.ladder') : undefined;
}
