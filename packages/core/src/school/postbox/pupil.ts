// A class's postbox, as a pupil's card uses it.
import type { Refusal } from '../../base/refusal.ts';
import { FORMAT } from '../../engine/record.ts';
import type { Host } from '../../shell/host.ts';
import type { Player } from '../../storage/player.ts';
import { asker, siteFor, statusOf, type Ask } from './ask.ts';
import { keysOfCard, type Card } from './codes.ts';
import { MAX_HAND_IN } from './limits.ts';
import { dropRecordings, loadRecording } from './parcels.ts';
import { cardName, CARDS, cardSchema, deskName, deskSchema, withTopic } from './pupil-state.ts';
import type { KeptCard } from './pupil-state.ts';
import { amendCard, openDesk, plainOf, syncPupil, withId } from './pupil-sync.ts';
import { statusRefusal, type Status } from './status.ts';
import { inTurn } from './turns.ts';

export interface PupilView {
  readonly card: Card;
  /** How the last sync ended. */
  readonly status?: Status;
  readonly desk?: { readonly about: unknown; readonly items: readonly unknown[] };
  /** For each topic of this device, whether the server has its latest hand-in. */
  readonly sent: Readonly<Record<string, boolean>>;
  /** The latest note on each topic, from all of this card's devices. */
  readonly notes: Readonly<Record<string, unknown>>;
}

export interface PupilPost {
  read(): Promise<PupilView | undefined>;
  /** Keeps work for `sync` to send, in place of any on its topic. The card can read the note back. */
  handIn(topic: string, work: object, note?: object): Promise<Refusal | undefined>;
  sync(): Promise<Status>;
  recording(handle: string): Promise<Uint8Array | undefined>;
  leave(): Promise<void>;
}

const askerFor = (host: Host, card: Card, site?: string, hasAnswered = false): Ask =>
  asker(host, {
    site: siteFor(host, site),
    classId: card.classId,
    token: keysOfCard(card).token,
    hasAnswered,
  });

/** Whose card this is. Nothing is kept. */
export async function fetchAbout(
  host: Host,
  card: Card,
  site?: string,
): Promise<{ about: unknown } | { status: Status }> {
  let about: unknown;
  const status = await statusOf(async () => {
    const { desk } = await askerFor(host, card, site)('visit', { add: [] });
    ({ about } = openDesk(keysOfCard(card), desk?.body));
  });
  return status === 'ok' ? { about } : { status };
}

/** With a card that replaces the player's own, all their hand-ins are sent again. */
export function joinClass(player: Player, card: Card, site?: string): Promise<void> {
  const keys = keysOfCard(card);
  return player.amend(cardName(card.classId), cardSchema, (kept): KeptCard => {
    if (kept?.card.id === card.id) return { ...kept, site: site ?? kept.site };
    const posted = kept?.posted.map((one) => withId(keys, one)) ?? [];
    const notes = kept?.notes ?? [];
    return { format: FORMAT, card, site: site ?? kept?.site, posted, held: [], notes };
  });
}

export const classesOf = async ({ journal, folder }: Player): Promise<string[]> =>
  (await journal.list(`${folder}/${CARDS}`)).map(({ name }) => name);

export function pupilPost(host: Host, player: Player, classId: string): PupilPost {
  const { journal, folder } = player;
  const load = (): Promise<KeptCard | undefined> => player.read(cardName(classId), cardSchema);
  const inOrder = <T>(task: () => Promise<T>): Promise<T> =>
    inTurn(journal, `${folder}/${classId}`, task);
  async function askerOf({ card, site }: KeptCard): Promise<Ask> {
    const hasDesk = (await journal.read(`${folder}/${deskName(classId)}`)) !== undefined;
    return askerFor(host, card, site, hasDesk);
  }

  return {
    async read() {
      const [kept, desk] = await Promise.all([load(), player.read(deskName(classId), deskSchema)]);
      if (!kept) return undefined;
      const held = new Set(kept.held);
      return {
        card: kept.card,
        status: kept.status,
        desk: desk && { about: desk.about, items: desk.items.map(({ item }) => item) },
        sent: Object.fromEntries(kept.posted.map(({ topic, id }) => [topic, held.has(id)])),
        notes: Object.fromEntries(kept.notes.map(({ topic, note }) => [topic, note])),
      };
    },
    async handIn(topic, work, note) {
      const kept = await load();
      if (!kept) return statusRefusal('unknown');
      if (plainOf({ topic, work, note }).length > MAX_HAND_IN) return statusRefusal('too-large');
      await player.amend(cardName(classId), cardSchema, (now = kept) => ({
        ...now,
        posted: withTopic(now.posted, withId(keysOfCard(now.card), { topic, work, note })),
      }));
      return undefined;
    },
    sync: () =>
      inOrder(async () => {
        const kept = await load();
        if (!kept) return 'unknown';
        // A server that has since lost its database no longer knows that, and is sent nothing more.
        if (kept.status === 'deleted') return kept.status;
        const ask = await askerOf(kept);
        const answer = await statusOf(() => syncPupil(host, player, ask, kept));
        // A card that has ended does not look alive again just because the server is out of reach.
        const isStillEnded = kept.status === 'ended' && answer !== 'ok' && answer !== 'deleted';
        const status = isStillEnded ? 'ended' : answer;
        if (status === 'deleted') await dropRecordings(journal, classId);
        if (status !== kept.status) await amendCard(player, kept, () => ({ status }));
        return status;
      }),
    async recording(handle) {
      const kept = await load();
      return kept && loadRecording({ journal, classId, ask: await askerOf(kept) }, handle);
    },
    leave: () =>
      inOrder(async () => {
        await player.put(cardName(classId), undefined);
        await player.put(deskName(classId), undefined);
      }),
  };
}
