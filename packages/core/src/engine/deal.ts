import { isDate, localDate } from '../base/date.ts';
import type { Game, Seen } from './game.ts';
import { digest } from '../base/hash.ts';
import type { Host } from '../host.ts';
import { keepOptions, withDefaults, type Options, type OptionSpec } from './options.ts';
import { seeded } from '../base/random.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import type { WordList } from '../base/words/list.ts';
import { FORMAT, type GameRecord, type Origin } from './record.ts';
import { opening, type Position } from './replay.ts';

/** What a player has asked to play. */
export interface Order {
  readonly game: Game;
  readonly options: Options;
  readonly seed?: string;
  readonly daily?: string;
  readonly list?: WordList;
}

/** Dailies of this version are dealt from the seed below. A new version would start on a date. */
const DAILY_SCHEDULE = 1;

export function checkDailyDate(date: string, today: string): Refusal | undefined {
  if (!isDate(date)) return refuse('daily', 'not-a-date', { date });
  return date > today ? refuse('daily', 'future', { date }) : undefined;
}

/** Which of a game's dailies an order means. */
export function dailyName({ game, options }: Order): string {
  const names = Object.keys(game.dailies);
  return names.find((name) => name === options.mode) ?? names[0] ?? '';
}

/** Comforts leave the puzzle alone, and each language has a daily of its own. */
const holdsInDailies = (spec: OptionSpec): boolean => !!spec.personal || spec.kind === 'language';

export function hasSecret({ game, options }: Order): boolean {
  return game.options.some((spec) => spec.kind === 'secret' && spec.name in options);
}

/** The id and times of a game that begins now. */
export function stamp(host: Host): Pick<GameRecord, 'id' | 'day' | 'started' | 'played' | 'hints'> {
  const now = host.clock.date();
  const time = now.getTime();
  return { id: digest(host.entropy()), day: localDate(now), started: time, played: time, hints: 0 };
}

export async function deal(
  order: Order,
  host: Host,
  lang: string,
  readSeen: () => Promise<Seen>,
): Promise<{ position: Position; seen?: Seen } | Refusal> {
  const { game, daily } = order;
  const name = dailyName(order);
  const list = daily ? undefined : order.list;
  const options = withDefaults(game.options, {
    ...(daily
      ? {
          ...game.dailies[name],
          ...keepOptions(game.options, order.options, holdsInDailies),
        }
      : order.options),
    ...(host.medium === 'lines' && game.lineOptions),
  });
  const seed = daily ? `daily/${DAILY_SCHEDULE}/${game.id}/${name}/${daily}` : order.seed;
  const seen = seed === undefined ? await readSeen() : {};
  const random = seeded(seed ?? host.entropy());
  const dealt = await game.deal({
    options,
    lang,
    content: host.content,
    seen,
    random,
    daily,
    list,
  });
  if (isRefusal(dealt)) return dealt;

  const origin: Origin = daily
    ? { kind: 'daily', date: daily, name }
    : { kind: hasSecret(order) ? 'friend' : 'own' };
  const position = opening(game, {
    format: FORMAT,
    game: game.id,
    rules: game.rules.length,
    setup: dealt.setup,
    moves: [],
    options: keepOptions(game.options, options, (spec) => spec.kind !== 'secret'),
    lang,
    origin,
    list: list?.name.slice(0, 200),
    ...stamp(host),
  });
  return { position, seen: seed === undefined ? dealt.seen : undefined };
}
