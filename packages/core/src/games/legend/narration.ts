import type { Narration } from '../../game.ts';
import { msg, type Message } from '../../message.ts';
import { jingles, type Tone } from '../../sound.ts';
import { logLine, moodOf } from './log.ts';
import { formatMove, legalMoves, roadsFrom } from './moves.ts';
import { MINIONS } from './names.ts';
import type { Event, Move, View } from './types.ts';
import * as words from './wording.ts';

function label(move: Move, { hero }: View): Message {
  switch (move.type) {
    case 'move':
      return words.spotName(move.spot);
    case 'take':
      return words.itemName(move.reward);
    case 'castle':
      return words.spotName('castle');
    case 'fight':
    case 'resign':
      return msg(`legend.action.${move.type}`);
    default:
      return words.actionName(move.type, hero.kind);
  }
}

function choice(move: Move, view: View, detail: Message | Message[]): Message {
  return msg('legend.say.choice', { typed: formatMove(move), name: label(move, view), detail });
}

const roads = (view: View): Message[] =>
  roadsFrom(view).map((spot) => choice({ type: 'move', spot }, view, words.spotEffect(view, spot)));

const prizes = (view: View): Message[] =>
  view.prizes.map((prize) =>
    choice({ type: 'take', reward: prize.reward }, view, words.prizeText(prize)),
  );

const actions = (view: View): Message[] =>
  view.actions.map((forecast) =>
    choice({ type: forecast.action }, view, [
      words.costOf(forecast, view),
      words.effectOf(forecast, view),
    ]),
  );

function standing({ hero: { hp, maxHp, mp, potions }, keys, dragon }: View): Message {
  return msg('legend.say.hero', { hp, maxHp, mp, potions, keys: keys.length, dragon: dragon.hp });
}

/** What the player needs in order to choose the next move. */
function situation(view: View): Message[] {
  const { stage, hero, enemy, spot } = view;
  const intent = words.intentOf(view);
  if (enemy && intent) {
    const foe = { enemy: words.enemyName(enemy.kind), enemyHp: enemy.hp };
    return [msg('legend.say.fight', { hp: hero.hp, mp: hero.mp, ...foe, ...intent })];
  }
  if (stage === 'meeting' && enemy && spot !== 'castle') {
    const about = { effect: words.spotEffect(view, spot), key: words.keyChance(view) };
    return [msg(`legend.lore.${spot}`), msg('legend.say.meeting', { hp: enemy.hp, ...about })];
  }
  if (stage === 'reward') return [msg('legend.heading.reward'), ...prizes(view)];
  if (stage !== 'clear') return [];
  const open = view.keys.length === MINIONS.length;
  return [standing(view), msg(`legend.heading.${open ? 'open' : 'clear'}`), ...roads(view)];
}

function describe(view: View): Message[] {
  const { stage, enemy, spot, totals, hour } = view;
  if (stage === 'fight') return [...situation(view), ...actions(view)];
  if (stage === 'clear') return situation(view);
  if (stage !== 'meeting' || !enemy) return [standing(view), ...situation(view)];
  return [
    ...(totals.rounds + hour === 0 ? [msg('legend.opening')] : []),
    msg('legend.log.arrived', { spot: words.spotName(spot), enemy: words.enemyName(enemy.kind) }),
    ...situation(view),
    standing(view),
  ];
}

function prompt(view: View): Message {
  if (view.stage !== 'fight') {
    return msg('legend.say.prompt', { moves: legalMoves(view).map(formatMove) });
  }
  const moves = view.actions
    .filter(({ obstacle }) => !obstacle)
    .map((forecast) =>
      msg('legend.say.action', {
        typed: forecast.action,
        detail: [words.costOf(forecast, view), words.effectOf(forecast, view)],
      }),
    );
  return msg('legend.say.prompt', { moves });
}

function ending(view: View): Message[] {
  const { stage, hero, enemy } = view;
  if (stage === 'won') return [msg(`legend.ending.${hero.kind}`)];
  return [msg(`legend.ending.${hero.hp === 0 && enemy ? enemy.kind : 'resigned'}`)];
}

function sounds(events: readonly Event[], { stage }: View): Tone[] {
  if (stage === 'won' || stage === 'lost') return jingles[stage];
  if (events.some(({ type }) => type === 'defeated')) return jingles.good;
  const tones = events.flatMap((event): Tone[] => {
    if (event.type === 'attacked') return [{ hz: 440 + event.damage * 8, at: 0, ms: 70 }];
    return event.type === 'struck' ? [{ hz: 130, at: 140, ms: 110, wave: 'square' }] : [];
  });
  return tones.length > 0 ? tones : jingles.step;
}

export const narration: Narration<Move, View, Event> = {
  describe,
  tell: (events, view) => [...events.map(logLine), ...situation(view)],
  prompt,
  conclude: (view) => [
    ...ending(view),
    msg('legend.say.summary', {
      figures: words.summaryOf(view).map((figure) => msg('legend.say.figure', figure)),
    }),
  ],
  label,
  mood: (events) => events.map(moodOf).findLast(Boolean),
  sounds,
};
