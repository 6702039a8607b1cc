// One exchange between a pupil's device and the server: read, and send what the server lacks.
import { hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { parseJson } from '../../base/json.ts';
import { FORMAT } from '../../engine/record.ts';
import type { Host } from '../../shell/host.ts';
import type { Player } from '../../storage/player.ts';
import { Stopped, type Ask } from './ask.ts';
import { keysOfCard } from './codes.ts';
import { fromPlain, openBody, toBody, toPlain, type Opened } from './envelope.ts';
import { decrypt, encrypt, macOf, sealHandIn, type CardKeys } from './keys.ts';
import { batches } from './limits.ts';
import { fetchParcels, handleSchema, idIn, unwrap } from './parcels.ts';
import { cardName, cardSchema, deskName, deskSchema, noteSchema } from './pupil-state.ts';
import { withTopic, type KeptCard, type KeptDesk, type Posted } from './pupil-state.ts';
import { DROPPED, type RequestOf } from './requests.ts';

const sentDeskSchema = v.object({
  teacher: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  about: v.unknown(),
  items: v.array(handleSchema),
});

const openWith = <T>(key: Uint8Array, schema: v.GenericSchema<T>, body: string): Opened<T> =>
  openBody(body, (sealed) => v.parse(schema, fromPlain(decrypt(key, sealed))));

export function openDesk(keys: CardKeys, body = ''): v.InferOutput<typeof sentDeskSchema> {
  const opened = openWith(keys.deskKey, sentDeskSchema, body);
  if ('data' in opened) return opened.data;
  throw new Stopped(opened.problem === 'newer' ? 'update' : 'away');
}

export const plainOf = ({ topic, work, note }: Omit<Posted, 'id'>): Uint8Array =>
  toPlain({ topic, work, note });

/** The same hand-in always has the same id, so the server keeps it once. */
export const withId = (keys: CardKeys, posted: Omit<Posted, 'id'>): Posted => ({
  ...posted,
  id: macOf(keys.macKey, plainOf(posted)),
});

/** Changes what is kept, unless the player has since left the class or been given another card. */
export function amendCard(
  player: Player,
  { card }: KeptCard,
  change: (kept: KeptCard) => Partial<KeptCard>,
): Promise<void> {
  const topic = `${player.folder}/${cardName(card.classId)}`;
  const amend = (text?: string): string | undefined => {
    const kept = v.safeParse(cardSchema, parseJson(text ?? ''));
    if (!kept.success || kept.output.card.id !== card.id) return text;
    return JSON.stringify({ ...kept.output, ...change(kept.output) });
  };
  return player.write({ topic, run: (store) => store.update(topic, amend) });
}

export async function syncPupil(
  host: Host,
  player: Player,
  ask: Ask,
  kept: KeptCard,
): Promise<void> {
  const { classId } = kept.card;
  const keys = keysOfCard(kept.card);
  const random = (length: number): Uint8Array => host.random(length);
  let { cursor, held } = kept;
  let desk = await player.read(deskName(classId), deskSchema);
  let tag = desk?.tag;

  async function readDesk(sent: { tag: string; body: string }): Promise<KeptDesk> {
    const { teacher, about, items: handles } = openDesk(keys, sent.body);
    const had = new Map(desk?.items.map(({ handle, item }) => [handle, item]));
    const bodies = await fetchParcels(ask, handles.filter((one) => !had.has(one)).map(idIn));
    const items = handles.flatMap((handle) => {
      const plain = had.has(handle) ? undefined : unwrap(handle, bodies.get(idIn(handle)));
      const item = plain ? fromPlain(plain) : had.get(handle);
      return item === undefined ? [] : [{ handle, item }];
    });
    const isWhole = items.length === handles.length;
    return { format: FORMAT, tag: isWhole ? sent.tag : undefined, teacher, about, items };
  }

  /** Hands in, and reads to the end. Only what is then seen in the log counts as sent. */
  async function visit(add: RequestOf<'visit'>['add'] = []): Promise<void> {
    const page = await ask('visit', { after: cursor, tag, add });
    if (page.isReset || page.entries.length > 0) {
      const there = new Set(page.isReset ? [] : held);
      for (const { id, note } of page.entries) {
        if (note.startsWith(DROPPED)) there.delete(note.slice(DROPPED.length));
        else there.add(id);
      }
      held = [...there];
      cursor = page.cursor;
      const read = { cursor, held };
      const notes = page.entries.flatMap(({ note }) => {
        const opened = openWith(keys.noteKey, noteSchema, note);
        return 'data' in opened ? [opened.data] : [];
      });
      await amendCard(player, kept, (now) => ({
        ...read,
        notes: notes.reduce(withTopic, now.notes),
      }));
    }
    if (page.desk) {
      [desk, tag] = [await readDesk(page.desk), page.desk.tag];
      await player.put(deskName(classId), desk);
    }
    if (page.hasMore) await visit();
  }

  await visit();
  if (!desk) throw new Stopped('away');
  const teacher = hexToBytes(desk.teacher);
  const entries = kept.posted
    .filter(({ id }) => !held.includes(id))
    .map((posted) => {
      const { id, topic, note } = posted;
      const own = note === undefined ? undefined : toPlain({ topic, note });
      const body = toBody(sealHandIn(keys, teacher, plainOf(posted), random));
      return { id, body, note: own ? toBody(encrypt(keys.noteKey, own, random)) : '' };
    });
  for (const batch of batches(entries, ({ body, note }) => body.length + note.length))
    await visit(batch);
}
