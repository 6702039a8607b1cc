// How a class comes to a device, and how it goes.
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import type { Register } from '../../base/register.ts';
import type { Host } from '../../shell/host.ts';
import { allHandIns, deleteHandIns, gridIdOf } from '../../storage/hand-ins.ts';
import type { Journal } from '../../storage/journal.ts';
import { workAnswered } from '../book/filing.ts';
import { classOf, type SchoolClass } from '../class/class.ts';
import { changesOf, deleteClass, edit, loadClass } from '../class/kept.ts';
import { readName } from '../class/names.ts';
import { newPupils } from '../class/pupils.ts';
import { classIdOf, newClassKey, readClassKey } from '../postbox/codes.ts';
import { statusRefusal, type Status } from '../postbox/status.ts';
import { teacherPost } from '../postbox/teacher.ts';
import { keepKey } from './key.ts';
import { ledgerOf, postOf } from './sync.ts';

/** It needs no server, and goes to one at its first sync. */
export async function makeClass(
  host: Host,
  journal: Journal,
  typed: string,
  register: Register['pupils'],
): Promise<SchoolClass | Refusal> {
  const name = readName(typed);
  if (isRefusal(name)) return name;
  const pupils = newPupils(host, undefined, register);
  if (isRefusal(pupils)) return pupils;
  const key = newClassKey(host);
  const id = classIdOf(key);
  await keepKey(journal, key);
  await edit(host, journal, id, [{ kind: 'name', name }, ...pupils]);
  return classOf(id, await changesOf(journal, id));
}

/** Fetches a class and its book by its key. If only a part of it comes, the next sync has the rest. */
export async function recoverClass(
  host: Host,
  journal: Journal,
  typed: string,
): Promise<SchoolClass | Refusal> {
  const key = readClassKey(typed);
  if (isRefusal(key)) return key;
  const id = classIdOf(key);
  await keepKey(journal, key);
  const post = teacherPost(host, journal, key, host.siteUrl);
  const status = await post.sync(ledgerOf(host, journal, id), { isRecovery: true });
  const found = await loadClass(journal, id);
  if (found) return found;
  await deleteClass(journal, id);
  return statusRefusal(status === 'ok' ? 'unknown' : status);
}

/** It leaves this device at once, with the hand-ins that came by code, and the server as soon as that can be reached. */
export async function removeClass(host: Host, journal: Journal, id: string): Promise<Status> {
  const status = (await (await postOf(host, journal, id))?.remove()) ?? 'no-server';
  const schoolClass = await loadClass(journal, id);
  for (const [first] of await allHandIns(journal)) {
    const isOfClass = first && schoolClass && workAnswered(schoolClass, first.handIn);
    if (isOfClass) await deleteHandIns(journal, gridIdOf(first.handIn));
  }
  await deleteClass(journal, id);
  return status;
}
