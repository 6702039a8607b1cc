// Keeps a window's pupils in step with their classes for as long as it is open.
import { queue, signal } from '../../base/signal.ts';
import type { Session } from '../../shell/session.ts';
import type { Player } from '../../storage/player.ts';
import { allPlayers } from '../../storage/players.ts';
import { keepSyncing, type Syncing } from '../postbox/keep-syncing.ts';
import { classesOf, pupilPost } from '../postbox/pupil.ts';
import type { Status } from '../postbox/status.ts';
import { fetchRecordings, gather } from './exchange.ts';
import { isOver, membershipOf } from './membership.ts';

const LOOK_EVERY_MS = 60_000;
/** How long a person is kept waiting for a server that does not answer. */
const PATIENCE_MS = 4000;

export interface Courier {
  /** Puts a player's latest answers in the post, on the device. */
  readonly gather: (player: Player) => Promise<void>;
  /** Sends and fetches now. It resolves when that is over, or has taken too long to wait for. */
  readonly visit: () => Promise<void>;
  /** Calls back whenever what is stored may have changed. */
  readonly subscribe: (listener: () => void) => () => void;
}

/** Gives up waiting, but lets the work go on. A program waits for all of it. */
export function patiently<T>({ host, visit }: Session, work: Promise<T>): Promise<T | undefined> {
  if (visit.unattended) return work;
  return new Promise((resolve, reject) => {
    const cancel = host.clock.after(PATIENCE_MS, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}

function startCourier(session: Session): Courier {
  const { host } = session;
  const changes = signal(undefined);
  const inOrder = queue();
  const downloads = queue();
  const fetched = new Set<string>();
  const gathered = new Set<string>();

  const gatherFor = (player: Player): Promise<void> =>
    inOrder(async () => {
      for (const classId of await classesOf(player)) await gather(session, player, classId);
      gathered.add(player.id);
      changes.publish(undefined);
    });

  async function exchange(player: Player, classId: string): Promise<Status> {
    const isPlaying = player.id === session.player.id;
    const before = await membershipOf(host, player, classId);
    // On a shared device, the others' work goes too.
    if (!isPlaying && (!before?.hasUnsent || isOver(before))) return 'ok';
    const status = await pupilPost(host, player, classId).sync();
    await gatherFor(player);
    const after = isPlaying && (await membershipOf(host, player, classId));
    if (after && !session.visit.unattended)
      void downloads(() => fetchRecordings(session, player, after, fetched));
    return status;
  }

  async function round(): Promise<Status> {
    const { player: playing, entropy } = session;
    const others = (await allPlayers(playing.journal, entropy)).filter(
      ({ id }) => id !== playing.id,
    );
    const statuses: Status[] = [];
    for (const player of [playing, ...others]) {
      // A window may have been closed between an answer and its posting.
      if (!gathered.has(player.id)) await gatherFor(player);
      for (const classId of await classesOf(player)) statuses.push(await exchange(player, classId));
    }
    return statuses.find((status) => status === 'away' || status === 'busy') ?? 'ok';
  }

  const oneAtATime = queue();
  /** A round that has yet to begin serves all who ask for one. */
  let next: Promise<Status> | undefined;
  const nextRound = (): Promise<Status> =>
    (next ??= oneAtATime(() => {
      next = undefined;
      return round();
    }));
  let syncing: Syncing | undefined;
  async function visit(): Promise<void> {
    syncing ??= keepSyncing(host.clock, nextRound, LOOK_EVERY_MS);
    await patiently(session, syncing.now());
  }
  session.onClose(async () => {
    await gatherFor(session.player);
    const mine = (await classesOf(session.player)).map((id) =>
      membershipOf(host, session.player, id),
    );
    if ((await Promise.all(mine)).some((membership) => membership?.hasUnsent)) await visit();
    syncing?.stop();
  });
  return { gather: gatherFor, visit, subscribe: changes.subscribe };
}

const couriers = new WeakMap<Session, Courier>();

export function courierOf(session: Session): Courier {
  const courier = couriers.get(session) ?? startCourier(session);
  couriers.set(session, courier);
  return courier;
}
