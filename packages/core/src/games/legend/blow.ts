import type { Blow, Cause } from './types.ts';

export const percent = (amount: number, share: number): number =>
  Math.floor((amount * share + 50) / 100);

/** One side's attack meeting the other's defence. Heroes and enemies share this model. */
interface Clash {
  readonly roll: number;
  readonly bonus: number;
  readonly fury: number;
  readonly power: number;
  /** These four are percents of the damage so far. */
  readonly critical: number;
  readonly open: number;
  readonly guard: number;
  readonly block: number;
  readonly armour: number;
}

/** Works a blow out step by step, and keeps each step so that the log can explain the total. */
export function blowOf(clash: Clash): Blow {
  const parts: [Cause, number][] = [];
  let damage = 0;
  const add = (cause: Cause, amount: number): void => {
    if (amount === 0) return;
    parts.push([cause, amount]);
    damage += amount;
  };
  add('roll', clash.roll);
  add('bonus', clash.bonus);
  add('fury', clash.fury);
  add('force', percent(damage, clash.power) - damage);
  add('critical', percent(damage, clash.critical));
  add('open', percent(damage, clash.open));
  add('guard', -percent(damage, clash.guard));
  add('block', -percent(damage, clash.block));
  // Armour always lets one point through, so nobody is ever untouchable.
  add('armour', -Math.min(clash.armour, damage - 1));
  return { damage, parts };
}
