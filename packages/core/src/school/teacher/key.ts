// A class's key, as its teacher's device keeps it.
import * as v from 'valibot';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { FORMAT } from '../../engine/record.ts';
import type { Services } from '../../shell/feature.ts';
import { amendment, checkWith, type Journal } from '../../storage/journal.ts';
import type { Pupil, SchoolClass } from '../class/class.ts';
import { allClasses, classFolder } from '../class/kept.ts';
import { cardFor, cardLink, classIdOf, keysOfClass, readClassKey } from '../postbox/codes.ts';
import { cardKeys, seatProof, type CardKeys } from '../postbox/keys.ts';

const keySchema = v.object({ format: v.literal(FORMAT), key: v.string() });

export async function classKey(journal: Journal, id: string): Promise<string | undefined> {
  return (await journal.open(`${classFolder(id)}/key`, checkWith(keySchema)))?.key;
}

/** Gives the id of its class. */
export async function keepKey(journal: Journal, typed: string): Promise<string | Refusal> {
  const key = readClassKey(typed);
  if (isRefusal(key)) return key;
  const id = classIdOf(key);
  const topic = classFolder(id);
  const write = amendment(`${topic}/key`, keySchema, () => ({ format: FORMAT, key }) as const);
  await journal.write({ ...write, topic });
  return id;
}

export interface PupilCard {
  readonly pupil: Pupil;
  readonly code: string;
  readonly link?: string;
}

/** The same on every device that has the key. */
export async function cardsOf(
  journal: Journal,
  { id, pupils }: SchoolClass,
  site?: string,
): Promise<PupilCard[]> {
  const key = await classKey(journal, id);
  if (key === undefined) return [];
  return pupils.map((pupil) => {
    const card = cardFor(key, pupil.card);
    return { pupil, code: card.code, link: site && cardLink(site, card) };
  });
}

/** A card that has ended proves nothing. */
export const readProofs: Services['readProofs'] = async (journal) => {
  const holders: { id: string; card: CardKeys }[] = [];
  for (const { id, pupils } of await allClasses(journal)) {
    const key = await classKey(journal, id);
    if (key === undefined) continue;
    const { cardSecret } = keysOfClass(key);
    holders.push(...pupils.map(({ id, card }) => ({ id, card: cardKeys(cardSecret(card)) })));
  }
  return (seat, proofs) => holders.find(({ card }) => proofs.includes(seatProof(card, seat)))?.id;
};
