export { featureOf, gameIds, LIST_GAME, loadGame, TEST_GAME } from './engine/catalogue.ts';
export { runJob, type Job, type JobResult, type Think } from './engine/coach/jobs.ts';
export type { Content, OnProgress } from './engine/content.ts';
export { openFlow } from './shell/flow.ts';
export type * from './shell/blocks.ts';
export type * from './shell/choice.ts';
export type * from './shell/flow-types.ts';
export type * from './shell/screen.ts';
export type * from './shell/visit.ts';
export type { Address, Trail, UncheckedAddress } from './shell/address.ts';
export { secondsLeft, type LiveRoom, type RoomPlayer, type RoomStatus } from './shell/live-room.ts';
export type { AnyMove, Game } from './engine/game.ts';
export type { Clock } from './base/clock.ts';
export type { Host } from './shell/host.ts';
export type { Store } from './storage/store.ts';
export type { Frame, Match } from './match/types.ts';
export {
  msg,
  verbatim,
  type Message,
  type PlainId,
  type Translate,
  type Values,
} from './base/message.ts';
export { numbered, unfolded } from './shell/choice-numbers.ts';
export {
  checkOptions,
  matchLanguage,
  readOptions,
  type Options,
  type OptionSpec,
} from './engine/options.ts';
export { isRefusal, refuse, type Refusal } from './base/refusal.ts';
export { MAX_REGISTER_BYTES, type Register } from './base/register.ts';
export type { Tone } from './base/sound.ts';
export type {
  ClipPlayer,
  Dictation,
  Speech,
  SpeechOutcome,
  Voice,
  VoiceOver,
} from './base/speech.ts';
export { accentsFor, readTag, voicesFor, type ListedVoice } from './base/speech-voices.ts';
export { followSound, type Speaker } from './shell/sound/speaker.ts';
export { directionOf, printable } from './base/text.ts';
export {
  capitals,
  characters,
  letterOf,
  MAX_LETTERS,
  spell,
  type Alphabet,
} from './base/words/alphabet.ts';
export { sameSpelling, spellingKey } from './base/words/spelling.ts';
export {
  CATEGORIES,
  MAX_LIST_BYTES,
  type Category,
  type CategoryEntry,
  type ColumnChoice,
  type Entry,
  type ListReading,
  type ListSource,
  type WordList,
} from './base/words/list.ts';
export type { Scheme, SchemeName } from './base/words/scheme.ts';
export type { SoundAlikes } from './base/words/slips.ts';
export { reachOf } from './base/reach.ts';
export type { Parts } from './engine/show.ts';
export type { Actor, Call, Stage, TableRow } from './rooms/stage/model.ts';
