// A deleted class leaves its token on the device for as long as a server could still hold the class.
// So it is deleted once the device is online, and again if a backup or another device brings it back.
import * as v from 'valibot';
import { FORMAT } from '../../engine/record.ts';
import type { Host } from '../../shell/host.ts';
import { checkWith, type Journal } from '../../storage/journal.ts';
import { asker, siteFor, statusOf } from './ask.ts';
import { idOf } from './keys.ts';
import { DAY_MS, LIFETIME_MS } from './limits.ts';
import type { Status } from './status.ts';

const FOLDER = 'postbox-removals';

const removalSchema = v.object({
  format: v.literal(FORMAT),
  token: v.string(),
  site: v.optional(v.string()),
  askedAt: v.number(),
  doneAt: v.optional(v.number()),
});
type Removal = v.InferOutput<typeof removalSchema>;

function keep(journal: Journal, classId: string, removal?: Removal): Promise<void> {
  const [topic, text] = [`${FOLDER}/${classId}`, removal && JSON.stringify(removal)];
  return journal.write({ topic, supersedes: true, run: (to) => to.update(topic, () => text) });
}

const find = (journal: Journal, classId: string): Promise<Removal | undefined> =>
  journal.open(`${FOLDER}/${classId}`, checkWith(removalSchema));

export const isRemoved = async (journal: Journal, classId: string): Promise<boolean> =>
  (await find(journal, classId)) !== undefined;

function tell(host: Host, journal: Journal, removal: Removal): Promise<Status> {
  const { token, site } = removal;
  const [classId, hasAnswered] = [idOf(token), site !== undefined];
  return statusOf(async () => {
    await asker(host, { site: siteFor(host, site), classId, token, hasAnswered })('remove', {});
    await keep(journal, classId, { ...removal, doneAt: host.clock.date().getTime() });
  });
}

export async function removeClass(
  host: Host,
  journal: Journal,
  { token, site }: Pick<Removal, 'token' | 'site'>,
): Promise<Status> {
  const removal = { format: FORMAT, token, site, askedAt: host.clock.date().getTime() } as const;
  await keep(journal, idOf(token), removal);
  return tell(host, journal, removal);
}

/** Tells the server of each deleted class, once a day. */
export async function finishRemovals(host: Host, journal: Journal): Promise<void> {
  const now = host.clock.date().getTime();
  for (const { name } of await journal.list(FOLDER)) {
    const removal = await find(journal, name);
    if (!removal) continue;
    if (now - removal.askedAt > LIFETIME_MS) await keep(journal, name);
    else if (now - (removal.doneAt ?? -Infinity) >= DAY_MS) await tell(host, journal, removal);
  }
}
