export { gameIds, loadGame } from './catalogue.ts';
export { runJob, type Job, type JobResult } from './coach/jobs.ts';
export type { Content, OnProgress } from './content.ts';
export { openFlow } from './flow/flow.ts';
export type * from './flow/screen.ts';
export type { AnyMove, Game } from './game.ts';
export type { Clock, Host, Store, Think } from './host.ts';
export type { Frame, Match } from './match/types.ts';
export { msg, verbatim, type Message, type Translate, type Values } from './message.ts';
export { matchLanguage, readOptions, type Options, type OptionSpec } from './options.ts';
export { isRefusal, refuse, type Refusal } from './refusal.ts';
export type { Tone } from './sound.ts';
export { followSound, type Speaker } from './speaker.ts';
export { printable } from './text.ts';
export {
  capitals,
  characters,
  letterOf,
  MAX_LETTERS,
  spell,
  type Alphabet,
} from './words/alphabet.ts';
export {
  CATEGORIES,
  MAX_LIST_BYTES,
  type Category,
  type CategoryEntry,
  type Entry,
  type ListReading,
  type ListSource,
  type WordList,
} from './words/list.ts';
