// One exchange between a teacher's device and the server: read, send, publish.
import { digest } from '../../base/hash.ts';
import type { Host } from '../../shell/host.ts';
import type { Journal } from '../../storage/journal.ts';
import { Stopped, type Ask } from './ask.ts';
import { drop, sweep } from './dropping.ts';
import type { TeacherKeys } from './keys.ts';
import type { Ledger } from './ledger.ts';
import { batches, MAX_BODY } from './limits.ts';
import { keptPiece } from './parcels.ts';
import { publish } from './publish.ts';
import type { AnswerTo, EntryName, RequestOf } from './requests.ts';
import { markOf, ownEntry, readHandIn, readOwn, restored, type KnownCard } from './teacher-log.ts';
import { saveState, type TeacherState } from './teacher-state.ts';

interface Syncing {
  readonly host: Host;
  readonly journal: Journal;
  readonly classId: string;
  readonly keys: TeacherKeys;
  readonly cardNamed: (name: string) => KnownCard;
  readonly ask: Ask;
  readonly ledger: Ledger;
}

export async function unsentChanges(
  keys: TeacherKeys,
  ledger: Ledger,
  { marks }: TeacherState,
): Promise<object[]> {
  const sent = new Set(marks);
  return (await ledger.changes()).filter((change) => !sent.has(markOf(keys, change)));
}

export async function syncTeacher(given: Syncing, before: TeacherState): Promise<void> {
  const { host, journal, classId, keys, cardNamed, ask, ledger } = given;
  const random = (length: number): Uint8Array => host.random(length);
  let state = before;
  let held = new Map<string, string>();
  /** Once the disk has refused something, the saved cursor stays behind it. */
  let isKept = true;

  async function advance(change: Partial<TeacherState>): Promise<void> {
    state = { ...state, ...change };
    if (isKept) await saveState(journal, classId, state);
  }

  /** Gives the marks of the changes that it found. */
  async function take(entries: AnswerTo<'collect'>['entries']): Promise<string[]> {
    const { changes, arrivals } = readOwn(keys, entries);
    if (changes.length > 0) await ledger.merge(changes);
    const handIns = entries.filter(({ card, body }) => card !== '' && body !== '');
    const posts = handIns.length > 0 ? await ledger.cards() : [];
    const cards = new Map(posts.map(({ card }) => [cardNamed(card).id, cardNamed(card)]));
    // A device that had not heard of a card's end may have refilled the server, and revived the card.
    const ended = posts.filter(({ desk }) => !desk).map(({ card }) => cardNamed(card).id);
    const closed = state.isRefilling ? ended.filter((id) => state.closed.includes(id)) : [];
    const damaged: EntryName[] = [];
    for (const entry of handIns.filter(({ card }) => !closed.includes(card))) {
      const arrival = readHandIn(keys, entry, cards.get(entry.card));
      arrivals.push(arrival);
      if ('problem' in arrival && arrival.problem === 'damaged') damaged.push(entry);
    }
    if (arrivals.length > 0) await ledger.receive(arrivals);
    await drop(ask, damaged);
    return changes.map((change) => markOf(keys, change));
  }

  /** Adds to the log, and reads to its end. */
  async function collect(add: RequestOf<'collect'>['add'] = []): Promise<void> {
    const page = await ask('collect', { after: state.cursor, add });
    if (page.isReset) await advance({ cursor: undefined, marks: [], isRefilling: true });
    if (page.entries.length > 0) {
      const { result, allRead, allSaved } = await journal.audit(() => take(page.entries));
      isKept &&= allRead && allSaved;
      await advance({ cursor: page.cursor, marks: [...new Set([...state.marks, ...result])] });
    }
    held = new Map(page.desks.map(({ card, tag }) => [card, tag]));
    if (page.hasMore) await collect();
  }

  async function send(contents: Parameters<typeof ownEntry>[1][]): Promise<void> {
    const entries = contents.map((content) => ownEntry(keys, content, random));
    const fitting = entries.filter(({ body }) => body.length <= MAX_BODY);
    for (const batch of batches(fitting, ({ body }) => body.length)) await collect(batch);
    if (fitting.length < entries.length) throw new Stopped('too-large');
  }

  await collect();
  // A class that is full can still end a card, so a refusal here waits until the desks are published.
  const refused = await send(
    (await unsentChanges(keys, ledger, state)).map((change) => ({ change })),
  ).catch((error: unknown) => {
    if (error instanceof Stopped && ['full', 'too-large'].includes(error.trouble)) return error;
    throw error;
  });
  const { result, allRead } = await journal.audit(async () => ({
    cards: await ledger.cards(),
    recordings: await ledger.recordings(),
  }));
  // Desks that were worked out from half a class would take pupils' work away.
  if (!allRead) throw new Stopped('away');
  const recordings = digest(result.recordings.join());
  await publish({
    ...{ ask, keys, random, cardNamed, held, ...result },
    after: state.cursor,
    keptPiece: (piece) => keptPiece(journal, classId, piece),
    checksParcels: state.isRefilling === true || recordings !== state.recordings,
  });
  // A card that has just been ended may have handed in a moment before.
  const isEnding = result.cards.some(
    ({ card, desk }) => !desk && held.get(cardNamed(card).id) !== '',
  );
  if (isEnding) await collect();
  const erased = await ledger.erased?.();
  if (erased) await sweep({ ask, keys, erased, state, advance });
  if (refused) throw refused;
  if (state.isRefilling) await send(await restored(ledger));
  const closed = [...held].filter(([, tag]) => tag === '').map(([card]) => card);
  await advance({ closed, recordings, isRefilling: false, syncedAt: host.clock.date().getTime() });
}
