import { msg, type Message } from '../../base/message.ts';
import type { Blow, Event, View } from './types.ts';
import { actionName, boonText, enemyName, itemName, signed, spotName } from './wording.ts';

const PAINFUL = 15;

function working({ parts }: Blow): Message[] {
  return parts.map(([cause, amount]) =>
    msg(`legend.part.${cause}`, { n: cause === 'roll' ? amount : signed(amount) }),
  );
}

/** One line of the combat log. A blow comes with the sum that made it. */
export function logLine(event: Event): Message {
  const id = `legend.log.${event.type}`;
  switch (event.type) {
    case 'arrived':
      return msg(id, { spot: spotName(event.spot), enemy: enemyName(event.enemy) });
    case 'began':
    case 'defeated':
    case 'key':
      return msg(`${id}.${event.enemy}`);
    case 'attacked': {
      const action = actionName(event.action, event.hero);
      return msg(id, { action, n: event.damage, parts: working(event) });
    }
    case 'struck': {
      const tactic = msg(`legend.tactic.${event.tactic}`);
      return msg(id, { tactic, n: event.damage, parts: working(event) });
    }
    case 'waited':
      return msg(`${id}.${event.tactic}`, { enemy: enemyName(event.enemy) });
    case 'revived':
    case 'enraged':
    case 'stunned':
    case 'dodged':
      return msg(id, { enemy: enemyName(event.enemy) });
    case 'drained':
    case 'pricked':
      return msg(id, { enemy: enemyName(event.enemy), n: event.amount });
    case 'healed':
      return msg(`${id}.${event.by}`, { n: event.amount });
    case 'keyless':
      return msg(id, { n: event.odds });
    case 'gift':
      return msg(id, { gift: boonText(event.boon) });
    case 'took':
      return msg(id, { item: itemName(event.reward) });
    case 'defended':
    case 'vanished':
    case 'looted':
    case 'fell':
    case 'resigned':
      return msg(id);
  }
}

/** What comes with a victory, besides the choice of a reward. */
export function isSpoils(event: Event): boolean {
  if (event.type === 'healed') return event.by === 'rest';
  return ['key', 'keyless', 'looted', 'gift'].includes(event.type);
}

export function spoilsOf({ log }: View): Event[] {
  return log.slice(log.findLastIndex(({ type }) => type === 'defeated')).filter(isSpoils);
}

/** Trading small blows is neither good nor bad news. A big one that lands in full is bad. */
export function moodOf(events: readonly Event[]): 'good' | 'bad' | undefined {
  const has = (...types: Event['type'][]): boolean =>
    events.some(({ type }) => types.includes(type));
  const hurt = events.some((event) => event.type === 'struck' && event.damage >= PAINFUL);
  if (hurt || has('revived', 'enraged', 'fell')) return 'bad';
  return has('defeated', 'stunned', 'dodged', 'took') ? 'good' : undefined;
}
