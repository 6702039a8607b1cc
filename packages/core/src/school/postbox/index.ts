// The postbox by itself, for the benchmark.
export { memoryStore } from '../../storage/memory-store.ts';
export { openJournal } from '../../storage/journal.ts';
export { openPlayer } from '../../storage/player.ts';
export { cardFor, newClassKey } from './codes.ts';
export { joinClass, pupilPost } from './pupil.ts';
export { teacherPost, type Ledger } from './teacher.ts';
