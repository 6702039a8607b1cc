// Who may ask what of a class's server. It can read none of what it keeps.
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { HostPass } from '../../../base/host-pass.ts';
import { idOf, type Random } from '../keys.ts';
import { REQUESTS, senderSchema, type RequestName, type RequestOf } from '../requests.ts';
import type { Trouble } from '../status.ts';
import { turns } from '../turns.ts';
import { ANSWERS, type Asker, type InClass } from './answers.ts';
import type { PostStore } from './store.ts';

/** The limits on where a request comes from. */
export interface Visitor {
  /** Whether it may make a class, going by the passphrase that it shows. */
  checkHost(pass?: HostPass): Promise<Trouble | undefined>;
  mayAddClass(): Promise<boolean>;
  /** `sender` is a class's id or a card's, so that one pupil's flood holds up no other. */
  mayAsk(sender: string): Promise<boolean>;
  /** Notes that a sender's token has worked, which lets it past a flood of strangers. */
  recognise(sender: string): Promise<unknown>;
  mayWrite(role: 'teacher' | 'card', bytes: number): Promise<boolean>;
}

export type Reply = { readonly answer: object } | { readonly trouble: Trouble };

/** It rejects while the database is away. */
export type Postbox = (name: string, body: unknown, visitor: Visitor) => Promise<Reply>;

/** A class's use is written down this often at most. */
const NOTE_USE_MS = 3_600_000;

const FOR_CARDS: readonly RequestName[] = ['visit', 'fetch'];

const isRequestName = (name: string): name is RequestName => Object.hasOwn(REQUESTS, name);

export function servePostbox(store: PostStore, now: () => number, random: Random): Postbox {
  // One class's requests take turns, so that none slips past a quota, a card's end or a deletion.
  const inTurn = turns();
  const newStamp = (): string => bytesToHex(random(16));

  async function open(id: string, { pass }: RequestOf<'open'>, visitor: Visitor) {
    const found = await store.findClass(id);
    if (found) return found.isDeleted ? 'deleted' : {};
    // This comes first, so that those who may not host cannot use up their school's classes.
    const trouble = await visitor.checkHost(pass);
    if (trouble) return trouble;
    if (!(await visitor.mayAddClass())) return 'busy';
    await store.putClass(id, { usedAt: now(), isDeleted: false });
    return {};
  }

  /** The id stays, so that the teacher's other devices learn of it and do not post the class again. */
  async function remove(id: string, visitor: Visitor) {
    if (!(await store.findClass(id)) && !(await visitor.mayAddClass())) return 'busy';
    await store.putClass(id, { usedAt: now(), isDeleted: true });
    await store.erase(id);
    return {};
  }

  async function inClass(name: InClass, request: object, asker: Asker, card?: string) {
    const { classId } = asker;
    const found = await store.findClass(classId);
    if (!found) return 'unknown';
    if (found.isDeleted) return 'deleted';
    const desk = card === undefined ? undefined : await store.desk(classId, card);
    if (card !== undefined && !desk) return 'unknown';
    if (desk?.tag === '') return 'ended';
    // A tablet that only looks for new work does not keep a class alive.
    const isUse = !desk || (request as Partial<RequestOf<'visit'>>).add?.length;
    if (isUse && now() - found.usedAt >= NOTE_USE_MS)
      await store.putClass(classId, { usedAt: now(), isDeleted: false });
    return ANSWERS[name]({ ...asker, desk }, request as never);
  }

  async function answer(name: string, body: unknown, visitor: Visitor): Promise<object | Trouble> {
    if (!isRequestName(name) || !v.is(senderSchema, body)) return 'update';
    const [classId, sender] = [body.class, idOf(body.token)];
    const card = sender === classId ? undefined : sender;
    if (card === undefined ? name === 'visit' : !FOR_CARDS.includes(name)) return 'unknown';
    if (!(await visitor.mayAsk(sender))) return 'busy';
    const read = v.safeParse(REQUESTS[name].request, body, { abortEarly: true });
    if (!read.success) return read.issues[0].type === 'max_length' ? 'too-large' : 'update';
    const mayWrite = (bytes: number) => visitor.mayWrite(card ? 'card' : 'teacher', bytes);
    const result = await inTurn<object | Trouble>(classId, () => {
      if (name === 'open') return open(classId, read.output as RequestOf<'open'>, visitor);
      if (name === 'remove') return remove(classId, visitor);
      return inClass(name, read.output, { store, classId, newStamp, mayWrite }, card);
    });
    if (typeof result !== 'string') await visitor.recognise(sender);
    return result;
  }

  return async (...asked) => {
    const result = await answer(...asked);
    return typeof result === 'string' ? { trouble: result } : { answer: result };
  };
}
