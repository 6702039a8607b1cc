// What is called out. Of all that happens at once, only the best piece of news is told.
import { msg, type Message } from '../../base/message.ts';
import { jingles, type Tone } from '../../base/sound.ts';
import type { Show } from '../../engine/show.ts';
import type { Dragon } from '../rules/protocol.ts';
import type { Actor, Call } from './model.ts';

/** The best news first. */
const KINDS = [
  ...(['first', 'won', 'out', 'done', 'joined'] as const),
  ...(['last-life', 'nearly', 'slip', 'lead', 'gain'] as const),
];
type Kind = (typeof KINDS)[number];

const BAD: readonly Kind[] = ['out', 'last-life', 'slip'];
/** Players are listening to words and tunes of their own, so only the large things make a sound. */
const TONES: Partial<Record<Kind, readonly Tone[]>> = {
  first: jingles.won,
  won: jingles.good,
  done: jingles.good,
  out: jingles.bad,
  joined: jingles.good,
};

export interface News extends Call {
  /** The lower, the more it matters. */
  readonly rank: number;
  readonly tones?: readonly Tone[];
}

function kindOf(now: Actor, then: Actor | undefined, before: readonly Actor[]): Kind | undefined {
  // Whoever is away comes on stage only once their board is known.
  if (!then && now.isAway) return undefined;
  // A first name is typed after joining.
  if (!then || (now.name.id !== then.name.id && now.status === 'waiting')) return 'joined';
  if (now.isCutOff) return undefined;
  if (then.status === 'playing' && now.status !== 'playing') {
    if (now.status !== 'won') return now.status === 'lost' ? 'out' : 'done';
    return before.some(({ status }) => status === 'won') ? 'won' : 'first';
  }
  const [is, was] = [now.figure, then.figure];
  const lives = is?.lives?.left ?? 1;
  // An ending is told once the standings have it.
  if (!is || !was || now.status !== 'playing' || lives <= 0 || is.done >= is.goal) return undefined;
  if (lives < (was.lives?.left ?? 0)) return lives === 1 ? 'last-life' : 'slip';
  if (is.done > was.done) return is.done === is.goal - 1 ? 'nearly' : 'gain';
  return undefined;
}

function wordsFor(kind: Kind, actor: Actor, others: number, show?: Show): Message | undefined {
  const { name, figure } = actor;
  if (kind === 'gain' || kind === 'slip' || kind === 'nearly')
    return figure && show?.call(kind, name, figure);
  if (kind === 'lead' || kind === 'last-life') return msg(`stage.call.${kind}`, { name });
  if (others === 0) return msg(`stage.call.${kind}`, { name });
  return msg(`stage.call.${kind === 'first' ? 'won' : kind}.many`, { name, others });
}

export function newsBetween(
  before: readonly Actor[],
  after: readonly Actor[],
  show?: Show,
): News | undefined {
  const bySeat = new Map(before.map((actor) => [actor.seat, actor]));
  const happened = after.map((actor) => ({
    actor,
    kind: kindOf(actor, bySeat.get(actor.seat), before),
  }));
  const leader = after.find(({ isLeader, status }) => isLeader && status === 'playing');
  if (leader && !bySeat.get(leader.seat)?.isLeader) happened.push({ actor: leader, kind: 'lead' });

  for (const [rank, kind] of KINDS.entries()) {
    const [first, ...others] = happened.filter((one) => one.kind === kind);
    const text = first && wordsFor(kind, first.actor, others.length, show);
    const mood = BAD.includes(kind) ? 'bad' : 'good';
    if (text) return { text, mood, player: first.actor, rank, tones: TONES[kind] };
  }
  return undefined;
}

/** With less of its health than this, the Dragon is nearly beaten. */
const REELING = 0.2;

export function dragonNews(before: Dragon, now: Dragon): News | undefined {
  if (now.breaths > before.breaths)
    return { text: msg('stage.dragon.breath'), mood: 'bad', rank: 0, tones: jingles.bad };
  // Its health also follows the number of players, which is no wound.
  const wound = now.maxHp - now.hp - (before.maxHp - before.hp);
  if (wound <= 0) return undefined;
  const isReeling = now.hp < REELING * now.maxHp;
  const text = isReeling ? msg('stage.dragon.reeling') : msg('stage.dragon.wound', { wound });
  return { text, mood: 'good', rank: KINDS.length, tones: jingles.good };
}

/** How long a call is left up to be read, unless better news comes. */
const READING_MS = 2500;
const LARGEST = KINDS.indexOf('joined');

export const replaces = (news: News, shown: News | undefined, shownFor: number): boolean =>
  !shown || shownFor >= READING_MS || news.rank <= Math.max(LARGEST, shown.rank - 1);
