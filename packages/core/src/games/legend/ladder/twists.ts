import { percent } from '../blow.ts';
import { MINIONS, type DailyTwist, type RankTwist, type Twist } from '../names.ts';
import { idsOf } from '../rows.ts';
import type { EnemyRow, Perks } from '../table.ts';
import type { Climb } from '../types.ts';
import type { LadderTable } from './table.ts';

/** A change to the table. `n` is the figure that its description names. */
interface TwistRow {
  readonly n: number;
  readonly apply: (table: LadderTable, n: number) => Partial<LadderTable>;
}

type Edit = (row: EnemyRow) => Partial<EnemyRow>;

const perk = ({ perks }: LadderTable, name: keyof Perks, n: number): Partial<LadderTable> => ({
  perks: { ...perks, [name]: (perks[name] ?? 0) + n },
});

function minions({ enemies }: LadderTable, edit: Edit): Partial<LadderTable> {
  const rows = MINIONS.map((kind) => [kind, { ...enemies[kind], ...edit(enemies[kind]) }] as const);
  return { enemies: { ...enemies, ...Object.fromEntries(rows) } };
}

const dragon = ({ enemies }: LadderTable, edit: Edit): Partial<LadderTable> => ({
  enemies: { ...enemies, dragon: { ...enemies.dragon, ...edit(enemies.dragon) } },
});

const bigger =
  (share: number): Edit =>
  ({ hp, growth }) => ({
    hp: percent(hp, 100 + share),
    growth: { ...growth, hpPerHour: percent(growth.hpPerHour, 100 + share) },
  });

/** One for each rank, in order. A rank has its own and all those before it. */
// prettier-ignore
const RANKS: Readonly<Record<RankTwist, TwistRow>> = {
  newcomer: { n: 0, apply: () => ({}) },
  club: { n: 35, apply: (_, eliteOdds) => ({ eliteOdds }) },
  watered: { n: 5, apply: (table, n) => perk(table, 'potency', -n) },
  roadworks: { n: 3, apply: ({ closedRoads }, n) => ({ closedRoads: closedRoads + n }) },
  doubleshot: { n: 8, apply: (table, n) => dragon(table, bigger(n)) },
  lumpy: { n: 5, apply: (table, n) => perk(table, 'rest', -n) },
  breakfast: { n: 8, apply: (table, n) => minions(table, bigger(n)) },
  stairs: { n: 30, apply: (_, castleRest) => ({ castleRest }) },
  pickings: { n: 2, apply: (_, offered) => ({ offered }) },
  grumpy: { n: 16, apply: (table, patience) => dragon(table, () => ({ patience })) },
};

// prettier-ignore
const DAILIES: Readonly<Record<DailyTwist, TwistRow>> = {
  parade: { n: 3, apply: (_, elitePicks) => ({ eliteOdds: 60, elitePicks }) },
  fair: { n: 8, apply: (_, encountersInTown) => ({ encountersInTown }) },
  shower: { n: 12, apply: (table, n) => ({ potionOdds: 100, ...perk(table, 'potency', -n) }) },
  swords: { n: 3, apply: ({ perks }, n) => ({ perks: { ...perks, damage: n, protection: -n } }) },
  birthday: { n: 50, apply: (table, n) => ({ ...dragon(table, bigger(n)), picks: 2, elitePicks: 3 }) },
};

export const RANK_TWISTS: readonly RankTwist[] = idsOf(RANKS);
export const DAILY_TWISTS: readonly DailyTwist[] = idsOf(DAILIES);
export const TWISTS: Readonly<Record<Twist, TwistRow>> = { ...RANKS, ...DAILIES };

/** The twists in force, in the order that they came. */
export const twistsOf = ({ rank, twist }: Pick<Climb, 'rank' | 'twist'>): Twist[] => [
  ...RANK_TWISTS.slice(0, rank),
  ...(twist ? [twist] : []),
];

export type Tables = (climb: Pick<Climb, 'rank' | 'twist' | 'breed'>) => LadderTable;

/** Gives the table of a run: the base, with its Dragon and its twists. Each is worked out once. */
export function tablesFrom(base: LadderTable): Tables {
  const made = new Map<string, LadderTable>();
  return (climb) => {
    const key = `${climb.rank} ${climb.breed} ${climb.twist ?? ''}`;
    const table =
      made.get(key) ??
      twistsOf(climb).reduce<LadderTable>(
        (before, id) => ({ ...before, ...TWISTS[id].apply(before, TWISTS[id].n) }),
        { ...base, enemies: { ...base.enemies, dragon: base.dragons[climb.breed] } },
      );
    made.set(key, table);
    return table;
  };
}
