// A class's key, as its teacher's device keeps it.
import * as v from 'valibot';
import { FORMAT } from '../../engine/record.ts';
import { amendment, checkWith, type Journal } from '../../storage/journal.ts';
import type { Pupil, SchoolClass } from '../class/class.ts';
import { classFolder } from '../class/kept.ts';
import { cardFor, cardLink, classIdOf } from '../postbox/codes.ts';

const keySchema = v.object({ format: v.literal(FORMAT), key: v.string() });

export async function classKey(journal: Journal, id: string): Promise<string | undefined> {
  return (await journal.open(`${classFolder(id)}/key`, checkWith(keySchema)))?.key;
}

export function keepKey(journal: Journal, key: string): Promise<void> {
  const topic = classFolder(classIdOf(key));
  const write = amendment(`${topic}/key`, keySchema, () => ({ format: FORMAT, key }) as const);
  return journal.write({ ...write, topic });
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
