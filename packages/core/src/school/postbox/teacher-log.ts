// What a class's log holds, as its teacher writes and reads it: the teacher's own entries, and hand-ins.
import * as v from 'valibot';
import { Stopped } from './ask.ts';
import { fromPlain, openBody, toBody, toPlain } from './envelope.ts';
import { cardKeys, decrypt, encrypt, hashOf, idOf, macOf, openHandIn } from './keys.ts';
import type { CardKeys, Random, TeacherKeys } from './keys.ts';
import type { Arrival, Ledger } from './ledger.ts';
import type { AnswerTo } from './requests.ts';

type Entry = AnswerTo<'collect'>['entries'][number];

/** A change to the class, or hand-ins that a device had collected before the server lost them. */
const ownSchema = v.object({
  change: v.optional(v.unknown()),
  handIns: v.optional(v.array(v.object({ card: v.string(), work: v.unknown() })), []),
});

/** How many collected hand-ins go in an entry, by the length of their JSON. A character may take 3 bytes. */
const RESTORED_LENGTH = 100_000;

export interface KnownCard extends CardKeys {
  readonly name: string;
  readonly id: string;
}

export function knownCard(keys: TeacherKeys, name: string): KnownCard {
  const card = cardKeys(keys.cardSecret(name));
  return { ...card, name, id: idOf(card.token) };
}

/** What a device remembers a change by, once it has seen it in the log. */
export const markOf = (keys: TeacherKeys, change: unknown): string =>
  macOf(keys.macKey, toPlain({ change }));

export function ownEntry(
  keys: TeacherKeys,
  content: v.InferInput<typeof ownSchema>,
  random: Random,
): { id: string; body: string } {
  const sealed = encrypt(keys.logKey, toPlain(content), random);
  return { id: hashOf(sealed), body: toBody(sealed) };
}

export async function restored(ledger: Ledger): Promise<v.InferInput<typeof ownSchema>[]> {
  const groups: { card: string; work: unknown }[][] = [];
  let length = Infinity;
  const byCard = [...(await ledger.handIns())].sort((a, b) => a.card.localeCompare(b.card));
  for (const { card, work } of byCard) {
    const own = JSON.stringify({ card, work }).length;
    length += own;
    // An entry has one card's, so that a pupil can be erased without the others.
    if (length > RESTORED_LENGTH || groups.at(-1)?.[0]?.card !== card) {
      groups.push([]);
      length = own;
    }
    groups.at(-1)?.push({ card, work });
  }
  return groups.map((handIns) => ({ handIns }));
}

/** A damaged entry is passed over: a device that has its change sends that again. */
export function readOwn(
  keys: TeacherKeys,
  entries: readonly Entry[],
): { changes: unknown[]; arrivals: Arrival[] } {
  const contents = entries.flatMap(({ card, body }) => {
    if (card !== '') return [];
    const opened = openBody(body, (sealed) =>
      v.parse(ownSchema, fromPlain(decrypt(keys.logKey, sealed))),
    );
    if ('data' in opened) return [opened.data];
    // Without it, this device would publish a class that is out of date.
    if (opened.problem === 'newer') throw new Stopped('update');
    return [];
  });
  return {
    changes: contents.flatMap(({ change }) => (change === undefined ? [] : [change])),
    arrivals: contents
      .flatMap(({ handIns }) => handIns)
      .map((handIn) => ({ ...handIn, id: markOf(keys, handIn) })),
  };
}

const handInSchema = v.object({ work: v.unknown() });

/** `card` is missing if the class never had the card that the server names. */
export function readHandIn(keys: TeacherKeys, { id, body }: Entry, card?: KnownCard): Arrival {
  if (!card) return { id, card: '', problem: 'forged' };
  const from = { id, card: card.name };
  const opened = openBody(body, (sealed) => {
    const plain = openHandIn(keys, card, id, sealed);
    return plain && v.parse(handInSchema, fromPlain(plain));
  });
  if ('problem' in opened) return { ...from, ...opened };
  return opened.data ? { ...from, ...opened.data } : { ...from, problem: 'forged' };
}
