export { logLine, spoilsOf } from './log.ts';
export { headingOf, menuOf, type MenuItem } from './menu.ts';
export { MINIONS, SPOTS, type EnemyKind, type HeroKind, type Spot } from './names.ts';
export type { Event as LegendEvent, Move as LegendMove, View as LegendView } from './types.ts';
export {
  enemyName,
  gearOf,
  heroName,
  intentOf,
  itemName,
  keyChance,
  spotEffect,
  spotName,
  summaryOf,
} from './wording.ts';
