export { bagOf, perilsOf, type JournalEntry } from './bag.ts';
export { killingBlow, logLine, spoilsOf } from './log.ts';
export { headingOf, markOf, menuOf, onwardOf, taleOf, type MenuItem } from './menu.ts';
export {
  MINIONS,
  type Breed,
  type Encounter,
  type EnemyKind,
  type HeroKind,
  type Spot,
} from './names.ts';
export { placeOf, spotsOf } from './rows.ts';
export type { Event as LegendEvent, Move as LegendMove, View as LegendView } from './types.ts';
export {
  abilitiesOf,
  enemyName,
  foeName,
  gearOf,
  heroName,
  intentOf,
  itemName,
  spotEffect,
  spotName,
  summaryOf,
} from './wording.ts';
export type { Parts } from './show.ts';
