import * as v from 'valibot';
import type { Clock } from '../base/clock.ts';
import { localDate } from '../base/date.ts';
import { digest } from '../base/hash.ts';
import { seeded } from '../base/random.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import type { WordList } from '../base/words/list.ts';
import { easierOptions } from './catalogue.ts';
import type { Content } from './content.ts';
import type { DealRequest, Game, SeenWords } from './game.ts';
import { keepOptions, withDefaults, type Options, type OptionSpec } from './options.ts';
import { FORMAT, type GameRecord, type Origin } from './record.ts';
import { opening, type RecordedGame } from './replay.ts';
import { forOptions } from './version.ts';

/** What is to be dealt. */
export interface DealOptions {
  readonly game: Game;
  readonly options: Options;
  readonly lang: string;
  readonly seed?: string;
  readonly daily?: string;
  readonly list?: WordList;
  /** Whether moves will be typed lines. */
  readonly typed?: boolean;
  readonly seenWords?: () => Promise<SeenWords>;
  readonly past?: DealRequest['past'];
  readonly trickyWords?: DealRequest['trickyWords'];
}

/** What dealing needs from the world. */
interface Dealer {
  readonly content: Content;
  readonly clock: Clock;
  entropy(): string;
}

/** Dailies of this version are dealt from the seed below. A new version would start on a date. */
const DAILY_SCHEDULE = 1;

/** Every game also has this daily: its first, with the options of easier games. */
export const EASIER_DAILY = 'easier';

const dailyOptions = ({ id, dailies }: Game, name: string): Options =>
  dailies[name] ?? { ...Object.values(dailies)[0], ...easierOptions(id) };

/** Which of a game's dailies these options mean. */
export function dailyName(game: Game, options: Options): string {
  if (options.mode === EASIER_DAILY) return EASIER_DAILY;
  const names = Object.keys(game.dailies);
  return names.find((name) => name === options.mode) ?? game.dailyFor?.(options) ?? names[0] ?? '';
}

/** Personal options leave the puzzle alone, and each language has a daily of its own. */
const holdsInDailies = (spec: OptionSpec): boolean => !!spec.personal || spec.kind === 'language';

export function hasSecret(game: Game, options: Options): boolean {
  return game.options.some((spec) => spec.kind === 'secret' && spec.name in options);
}

/** The id and times of a game that begins now. */
export function stamp(
  dealer: Dealer,
): Pick<GameRecord, 'id' | 'day' | 'started' | 'played' | 'hints'> {
  const now = dealer.clock.date();
  const time = now.getTime();
  const id = digest(dealer.entropy());
  return { id, day: localDate(now), started: time, played: time, hints: 0 };
}

export async function deal(
  wanted: DealOptions,
  dealer: Dealer,
): Promise<{ dealt: RecordedGame; seen?: SeenWords } | Refusal> {
  const { daily, lang } = wanted;
  const { options: specs, lineOptions } = wanted.game;
  const name = dailyName(wanted.game, wanted.options);
  const list = daily ? undefined : wanted.list;
  const options = withDefaults(specs, {
    ...(daily
      ? {
          ...dailyOptions(wanted.game, name),
          ...keepOptions(specs, wanted.options, holdsInDailies),
        }
      : wanted.options),
    ...(wanted.typed && lineOptions),
  });
  const game = await forOptions(wanted.game, options);
  const seed = daily ? `daily/${DAILY_SCHEDULE}/${game.id}/${name}/${daily}` : wanted.seed;
  const seen = (seed === undefined ? await wanted.seenWords?.() : undefined) ?? {};
  const random = seeded(seed ?? dealer.entropy());
  const { content } = dealer;
  const { past, trickyWords } = seed === undefined ? wanted : {};
  const result = await game.deal({
    options,
    lang,
    content,
    seen,
    random,
    daily,
    list,
    past,
    trickyWords,
  });
  if (isRefusal(result)) return result;
  // A list from a link or an import may hold a word that no record could.
  if (!v.is(game.schemas.setup, result.setup)) return refuse('deal', 'unplayable');

  const origin: Origin = daily
    ? { kind: 'daily', date: daily, name }
    : { kind: hasSecret(game, wanted.options) ? 'friend' : 'own' };
  const dealt = opening(game, {
    format: FORMAT,
    game: game.id,
    rules: game.rules.length,
    setup: result.setup,
    moves: [],
    options: keepOptions(game.options, options, (spec) => spec.kind !== 'secret'),
    lang,
    origin,
    list: list?.name.slice(0, 200),
    seed: daily ? undefined : seed,
    ...stamp(dealer),
  });
  return { dealt, seen: seed === undefined ? result.seen : undefined };
}
