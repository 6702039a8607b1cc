// What the front ends need of school.
export { ACTIVITIES, classSpecs } from '../lists/activities.ts';
export type { BookMark, GridCell, GridRow, Report } from './blocks.ts';
export type { Plan } from './assign.ts';
export { gridCsv } from './csv.ts';
export type { ClassGrid } from './progress/grid.ts';
export { BY_NAME, columnsOf, sortedPupils, type GridOrder } from './progress/order.ts';
export { commonSlips } from './progress/slips.ts';
export { gridBlocks } from './report.ts';
export { classLink, classLinks, classResults } from './tasks.ts';
export { trimmed } from './voice/trim.ts';
