import { seeded } from '../../base/random.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { gameIds, loadGame } from '../../engine/catalogue.ts';
import { deal, hasSecret } from '../../engine/deal.ts';
import { checkOptions, matchLanguage, withDefaults } from '../../engine/options.ts';
import { atVersion } from '../../engine/version.ts';
import { NO_ROOM } from './apply.ts';
import { allowsTyping, orderOfSetters } from './casting.ts';
import { settingSeconds, termsFor } from './clock.ts';
import { MAX_WORDS } from './limits.ts';
import { listForRound } from './list-rounds.ts';
import type { Casting, LogEntry } from './log-entry.ts';
import { fitted } from './party.ts';
import type { Plan } from './protocol.ts';
import { plansOf, seriesLength, type Room } from './room.ts';
import { newBoard } from './round.ts';
import type { Moment } from './surroundings.ts';

/** A short list may not have enough words for all the offers, so looking for them has to end. */
const TRIES_AN_OFFER = 8;

/** The first round of a seed is the game that the seed gives a player alone. */
const seedOf = ({ seed }: Plan, played: number): string | undefined =>
  seed === undefined || played === 0 ? seed : `${seed}/${played + 1}`;

type Offered = Casting['offers'][number];

/** Deals that differ from each other and, while there are enough, from the dealer's own. */
async function offersBeside(
  spare: Offered,
  count: number,
  another: () => Promise<Offered | undefined>,
): Promise<Offered[]> {
  const found = new Map([[JSON.stringify(spare.setup), spare]]);
  for (let nth = 0; found.size <= count && nth < count * TRIES_AN_OFFER; nth++) {
    const offer = await another();
    if (offer) found.set(JSON.stringify(offer.setup), offer);
  }
  return count === 0 ? [] : [...found.values()].slice(-count);
}

/** Deals the next round, with a word that the room has not had. */
export async function dealRound(
  room: Room,
  moment: Moment,
  mayBeSet = true,
): Promise<LogEntry | Refusal> {
  const { plan } = room;
  const leg = plan.party?.[seriesLength(room)];
  const played = plansOf(room).filter((one) => one === plan).length;
  const game = await loadGame((leg ?? plan).game);
  const race = await game.race?.();
  if (!race) return refuse('room', 'no-race');
  const options = leg ? { ...leg.options, ...race.options } : plan.options;
  const list = plan.list && listForRound(race, plan.list, played % plan.rounds);
  const seed = seedOf(plan, played) ?? moment.entropy();
  const wanted = { game, options, lang: plan.lang, list };
  const dealFrom = (from: string): ReturnType<typeof deal> =>
    deal(
      { ...wanted, seenWords: () => Promise.resolve(room.seen) },
      { ...moment, entropy: () => from },
    );
  const result = await dealFrom(seed);
  if (isRefusal(result)) return result;
  const { dealt, seen } = result;
  const usual =
    leg?.seconds ??
    race.seconds(newBoard(await atVersion(game, dealt.record.rules), dealt.record, 0).view);
  // The id is a digest of the seed, and each player's record gets one of its own.
  const entry = { type: 'dealt', deal: { ...dealt.record, id: '' } } as const;
  const terms = termsFor(room, usual);

  const { setting } = race;
  const isSet = mayBeSet && (leg ? leg.isSet : plan.mode === 'turns');
  const isHere = moment.presence?.isHere ?? (() => true);
  const order = isSet ? orderOfSetters(room, race, isHere, seeded(`${seed}/setters`)) : [];
  if (!setting || order.length === 0) return { ...entry, terms, seen };
  const canType = !!setting.asTyped && allowsTyping(room);
  const offers = await offersBeside({ setup: entry.deal.setup, seen }, setting.offers, async () => {
    const other = await dealFrom(moment.entropy());
    return isRefusal(other) ? undefined : { setup: other.dealt.record.setup, seen: other.seen };
  });
  const seconds = settingSeconds(room, setting.seconds * (canType ? 3 : 1));
  return { ...entry, terms, casting: { order, seconds, canType, offers, seen } };
}

/** A host's plan as the room will play it. One that cannot be dealt is refused now, and not at Start. */
export async function checkPlan(asked: Plan, moment: Moment): Promise<Plan | Refusal> {
  const { content } = moment;
  if (asked.mode === 'party' && asked.list) return refuse('room', 'malformed');
  const given = await fitted({ ...asked, party: undefined }, 1);
  const game = gameIds().includes(given.game) ? await loadGame(given.game) : undefined;
  const race = await game?.race?.();
  if (!game || !race) return refuse('room', 'no-race');
  if (given.list && !game.takesLists) return refuse('room', 'malformed');
  if (given.list && given.list.words.length > MAX_WORDS) {
    return refuse('room', 'long-list', { limit: MAX_WORDS });
  }
  const read = await checkOptions(game.options, given.options, content);
  if (isRefusal(read)) return read;
  const options = { ...read.options, ...race.options };
  const { setting } = race;
  const canBeSet = !!setting && setting.suits?.(withDefaults(game.options, options)) !== false;
  if (given.mode === 'turns' && !canBeSet) return refuse('night', 'no-turns');
  const tags = content.languages.map(({ tag }) => tag);
  const plan = {
    ...given,
    options,
    lang: matchLanguage(given.lang, tags) ?? 'en',
    rounds: hasSecret(game, options) ? 1 : given.rounds,
    hasEqualTurns:
      (given.hasEqualTurns && given.mode === 'turns' && !given.list && !race.lockstep) || undefined,
  };
  const trial = await dealRound({ ...NO_ROOM, plan }, moment);
  return isRefusal(trial) ? trial : plan;
}
