import * as v from 'valibot';
import { msg, verbatim, type Message } from '../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { wordListSchema } from '../base/words/list-schema.ts';
import { plainList, type WordList } from '../base/words/list.ts';
import { headingSchema, type AssignmentHeading } from './assignment.ts';
import { pack, unpack } from './code.ts';
import { EASIER_DAILY } from './deal.ts';
import { handInSchema, MAX_LESSON_WORDS, type HandIn } from './hand-in.ts';
import type { Options } from './options.ts';
import { optionsSchema, type GameRecord } from './record.ts';
import { verify, winnersOf, type RecordedGame } from './replay.ts';

/** A word list and the teacher's settings. */
export interface ClassLink {
  readonly list: WordList;
  readonly options: Options;
  /** Set for a spelling test. Without it the words are played in Hangman. */
  readonly game?: string;
  /** Missing from early links, and from a player's own practice. */
  readonly assignment?: AssignmentHeading;
}

export type Shared =
  | { readonly kind: 'challenge' | 'game'; readonly position: RecordedGame }
  | ({ readonly kind: 'lesson' } & ClassLink)
  | { readonly kind: 'hand-in'; readonly handIn: HandIn };

/** Browsers take far longer links, but chat and mail programs cut them. */
const MAX_LESSON_CODE = 8000;

const sharedSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['challenge', 'game']), record: v.unknown() }),
  v.object({
    kind: v.literal('lesson'),
    list: wordListSchema,
    options: optionsSchema,
    game: v.optional(v.string()),
    assignment: v.optional(headingSchema),
  }),
  v.object({ kind: v.literal('hand-in'), handIn: handInSchema }),
]);

/** Leaves out what only means something beside the rest of one player's data. */
function portable({
  listId,
  lesson,
  tried,
  forkOf,
  room,
  seed,
  revision,
  ...record
}: GameRecord): GameRecord {
  return record;
}

/** A challenge is the deal alone. A game has its moves too, whether or not it is over. */
export function gameCode(kind: 'challenge' | 'game', { record }: RecordedGame): string | Refusal {
  const unplayed = { moves: [], id: '', hints: 0, started: 0, played: 0 };
  const shared = { ...portable(record), ending: undefined, ...(kind === 'challenge' && unplayed) };
  return pack({ kind, record: shared }) ?? refuse('code', 'long-game');
}

export function lessonCode({ list, options, game, assignment }: ClassLink): string | Refusal {
  const code =
    list.words.length <= MAX_LESSON_WORDS &&
    pack({ kind: 'lesson', list: plainList(list), options, game, assignment });
  return code && code.length <= MAX_LESSON_CODE
    ? code
    : refuse('code', 'long-list', { words: MAX_LESSON_WORDS, limit: MAX_LESSON_CODE });
}

export const handInCode = (handIn: HandIn): string | Refusal =>
  pack({ kind: 'hand-in', handIn }) ?? refuse('code', 'too-large');

/** The code rides in the fragment, which a browser never sends to the host. */
export function withLink(code: string, siteUrl?: string): { code: string; link?: string } {
  return siteUrl ? { code, link: `${siteUrl.replace(/\/?(#.*)?$/, '')}/#${code}` } : { code };
}

/** Gives what a code or a link holds, and the code without whatever was around it. */
export async function openCode(given: string): Promise<(Shared & { code: string }) | Refusal> {
  const unpacked = unpack(given);
  if (isRefusal(unpacked)) return unpacked;
  const { code } = unpacked;
  const shared = v.safeParse(sharedSchema, unpacked.data, { abortEarly: true });
  if (!shared.success) return refuse('code', 'altered');
  if (shared.output.kind === 'lesson' || shared.output.kind === 'hand-in')
    return { ...shared.output, code };
  const game = await verify(shared.output.record);
  if (isRefusal(game)) return refuse('code', game.refused === 'newer' ? 'newer' : 'altered');
  return { kind: shared.output.kind, position: { ...game, record: portable(game.record) }, code };
}

/** A finished game in a few lines that spoil nothing. */
export function resultLines(finished: RecordedGame): Message[] {
  const { game, rules, state, record } = finished;
  const { origin, hints } = record;
  const mark = winnersOf(finished).length > 0 ? '🏆' : '💔';
  const values = { game: msg(`games.${game.id}.title`), mark };
  return [
    origin.kind === 'daily'
      ? msg('share.result.daily', { ...values, date: origin.date })
      : msg('share.result', values),
    ...game.tally(rules.view(state)).emoji.map(verbatim),
    ...(origin.kind === 'daily' && origin.name === EASIER_DAILY ? [msg('choice.easier')] : []),
    ...(origin.kind === 'daily' && origin.retry ? [msg('share.result.retry')] : []),
    ...(hints > 0 ? [msg('share.result.hints', { hints })] : []),
  ];
}
