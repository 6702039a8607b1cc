import * as v from 'valibot';
import { msg, verbatim, type Message } from '../base/message.ts';
import type { Options } from './options.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { wordListSchema } from '../base/words/list-schema.ts';
import type { WordList } from '../base/words/list.ts';
import { pack, unpack } from './code.ts';
import { optionsSchema } from './record.ts';
import { opening, verify, type Position } from './replay.ts';

/** A word list and the teacher's settings. */
export interface Lesson {
  readonly list: WordList;
  readonly options: Options;
}

export type Shared =
  | { readonly kind: 'challenge' | 'game'; readonly position: Position }
  | ({ readonly kind: 'lesson' } & Lesson);

/** Browsers take far longer links, but chat and mail programs cut them. */
const MAX_LESSON_CODE = 8000;
const MAX_LESSON_WORDS = 2000;

const sharedSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['challenge', 'game']), record: v.unknown() }),
  v.object({ kind: v.literal('lesson'), list: wordListSchema, options: optionsSchema }),
]);

/** A challenge is the deal alone. A game has its moves too, whether or not it is over. */
export function gameCode(kind: 'challenge' | 'game', { game, record }: Position): string {
  const challenge = { ...opening(game, record).record, id: '', hints: 0, started: 0, played: 0 };
  return pack({ kind, record: kind === 'game' ? { ...record, ending: undefined } : challenge });
}

export function lessonCode({ list: { name, words, alphabet }, options }: Lesson): string | Refusal {
  const tooLong = refuse('code', 'long-list', { words: MAX_LESSON_WORDS, limit: MAX_LESSON_CODE });
  if (words.length > MAX_LESSON_WORDS) return tooLong;
  const code = pack({ kind: 'lesson', list: { name, words, alphabet }, options });
  return code.length > MAX_LESSON_CODE || isRefusal(unpack(code)) ? tooLong : code;
}

/** The code rides in the fragment, which a browser never sends to the host. */
export function withLink(code: string, siteUrl?: string): { code: string; link?: string } {
  return siteUrl ? { code, link: `${siteUrl.replace(/\/?(#.*)?$/, '')}/#${code}` } : { code };
}

export async function openCode(code: string): Promise<Shared | Refusal> {
  const unpacked = unpack(code);
  if (isRefusal(unpacked)) return unpacked;
  const shared = v.safeParse(sharedSchema, unpacked.data, { abortEarly: true });
  if (!shared.success) return refuse('code', 'altered');
  if (shared.output.kind === 'lesson') return shared.output;
  const position = await verify(shared.output.record);
  if (!isRefusal(position)) return { kind: shared.output.kind, position };
  return refuse('code', position.refused === 'newer' ? 'newer' : 'altered');
}

/** A finished game in a few lines that spoil nothing. */
export function resultLines({ game, rules, state, record }: Position): Message[] {
  const values = { game: msg(`games.${game.id}.title`), mark: record.ending?.won ? '🏆' : '💔' };
  return [
    record.origin.kind === 'daily'
      ? msg('share.result.daily', { ...values, date: record.origin.date })
      : msg('share.result', values),
    ...game.tally(rules.view(state)).emoji.map(verbatim),
    ...(record.hints > 0 ? [msg('share.result.hints', { hints: record.hints })] : []),
  ];
}
