// Brings the server's desks and parcels into line with the class. A desk is what one card is shown.
import { bytesToHex } from '@noble/hashes/utils.js';
import { Stopped, type Ask } from './ask.ts';
import { toBody, toPlain } from './envelope.ts';
import { encrypt, macOf, type Random, type TeacherKeys } from './keys.ts';
import type { CardPost } from './ledger.ts';
import { batches, MAX_BODY, MAX_DESK } from './limits.ts';
import { idIn, piecesOf, wrap, type Parcel } from './parcels.ts';
import type { Cursor } from './requests.ts';
import type { KnownCard } from './teacher-log.ts';

interface Publishing {
  readonly ask: Ask;
  readonly keys: TeacherKeys;
  readonly random: Random;
  readonly cardNamed: (name: string) => KnownCard;
  readonly cards: readonly CardPost[];
  readonly recordings: readonly string[];
  readonly keptPiece: (piece: string) => Promise<string | undefined>;
  /** How far the log has been read, and the tags of the desks that the server then had. */
  readonly after?: Cursor;
  readonly held: ReadonlyMap<string, string>;
  /** Whether the server may lack a parcel even though its desks are right. */
  readonly checksParcels: boolean;
}

const sizeOf = ({ body }: { body: string }): number => body.length;

export async function publish(given: Publishing): Promise<void> {
  const { ask, keys, random, after, held } = given;
  const items = new Map<object, ReturnType<typeof wrap>>();
  function handleOf(item: object): string {
    const wrapped = items.get(item) ?? wrap(keys, toPlain(item));
    items.set(item, wrapped);
    return wrapped.handle;
  }

  const teacher = bytesToHex(keys.pair().publicKey);
  const changed = given.cards.flatMap(({ card: name, desk }) => {
    const { id: card, macKey, deskKey } = given.cardNamed(name);
    const plain = desk && toPlain({ teacher, about: desk.about, items: desk.items.map(handleOf) });
    const tag = plain ? macOf(macKey, plain) : '';
    if (held.get(card) === tag) return [];
    return [{ card, tag, body: plain ? toBody(encrypt(deskKey, plain, random)) : '' }];
  });

  async function putDesks(desks: typeof changed): Promise<void> {
    if (desks.some((desk) => sizeOf(desk) > MAX_DESK)) throw new Stopped('too-large');
    for (const batch of batches(desks, sizeOf)) await ask('publish', { after, desks: batch });
  }
  async function putParcels(parcels: Parcel[]): Promise<void> {
    if (parcels.some((parcel) => sizeOf(parcel) > MAX_BODY)) throw new Stopped('too-large');
    for (const batch of batches(parcels, sizeOf)) await ask('put', { parcels: batch });
  }

  // Nothing that goes wrong below may keep a lost card alive.
  await putDesks(changed.filter(({ tag }) => tag === ''));
  if (changed.length === 0 && !given.checksParcels) return;
  const there = new Set((await ask('list', {})).ids);
  await putParcels(
    [...new Map([...items.values()].map(({ handle, sealed }) => [idIn(handle), sealed]))]
      .filter(([id]) => !there.has(id))
      .map(([id, sealed]) => ({ id, body: toBody(sealed) })),
  );
  await putDesks(changed.filter(({ tag }) => tag !== ''));
  // The work can be done without its recording, so that goes last.
  for (const piece of new Set(given.recordings.flatMap(piecesOf))) {
    const body = there.has(idIn(piece)) ? undefined : await given.keptPiece(piece);
    if (body !== undefined) await putParcels([{ id: idIn(piece), body }]);
  }
}
