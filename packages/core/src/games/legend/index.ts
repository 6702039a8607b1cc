export { logLine, moodOf } from './log.ts';
export { roadsFrom } from './moves.ts';
export { MINIONS, SPOTS, type Action, type EnemyKind, type HeroKind, type Spot } from './names.ts';
export type { Event, Move, View } from './types.ts';
export * from './wording.ts';
