import { percent } from './blow.ts';
import { MINIONS, type EnemyKind, type Minion, type Spot, type Tactic } from './names.ts';
import { placeOf, traitOf } from './rows.ts';
import type { Balance, Pattern } from './table.ts';
import type { Enemy, Run } from './types.ts';

/** An enemy as strong as the hour has made it. */
export function enemyAt(
  balance: Balance,
  { hour, difficulty }: Pick<Run, 'hour' | 'difficulty'>,
  kind: EnemyKind,
  pick: (openings: readonly Tactic[]) => Tactic = ([first]) => first ?? 'guard',
  trait: Enemy['trait'] = balance.enemies[kind].trait,
): Enemy {
  const { hp: base, weapon, armour, growth, openings } = balance.enemies[kind];
  const { size = 0, might: extra = 0 } = traitOf(balance, { trait });
  const grown = percent(base + growth.hpPerHour * hour, 100 + size);
  const hp = percent(grown, balance.difficulties[difficulty].enemyHp);
  const might = Math.floor(hour / growth.hoursPerMight) + extra;
  const fresh = { intent: pick(openings), round: 0, phase: 1 } as const;
  return { kind, ...(trait && { trait }), hp, maxHp: hp, weapon, armour, might, ...fresh };
}

export function patternOf(balance: Balance, { kind, phase }: Enemy): Pattern {
  const { pattern, secondPhase } = balance.enemies[kind];
  return phase === 2 && secondPhase ? secondPhase.pattern : pattern;
}

/** A bag to draw the next minion from. Those whose keys are missing are in it more often. */
export function minionBag(balance: Balance, run: Run, spot: Spot): Minion[] {
  const { keys, keyDue } = run;
  return MINIONS.flatMap((kind) => {
    const share = keys.includes(kind) ? Number(!keyDue) : balance.spawn.wanted;
    const haunting = placeOf(run, spot).haunt === kind ? balance.spawn.haunt : 1;
    return Array<Minion>(share * haunting).fill(kind);
  });
}

/** The odds in percent that the next victory over a kind yields its key. */
export function keyOdds(balance: Balance, { keys, victories }: Run, kind: EnemyKind): number {
  if (kind === 'dragon' || keys.includes(kind)) return 0;
  return balance.keyOdds[victories[kind]] ?? 100;
}
