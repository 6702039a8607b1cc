// Only `parlour completion` and `parlour manual` read this.
export { manual } from './manual.ts';
export { scripts } from './shells.ts';
export { outlineOf } from './topic.ts';
