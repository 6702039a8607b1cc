// What the form for setting work stands at, and what its buttons do.
import { isDate } from '../../../base/date.ts';
import { msg } from '../../../base/message.ts';
import { isRefusal } from '../../../base/refusal.ts';
import { sectionOf, type WholeList, type WordList } from '../../../base/words/list.ts';
import { loadGame, TEST_GAME } from '../../../engine/catalogue.ts';
import { savedActivity, savedSettings } from '../../../lists/activities.ts';
import { keepList } from '../../../lists/storage/adding.ts';
import { findKept, idOf } from '../../../lists/storage/kept.ts';
import type { At } from '../../../shell/address.ts';
import type { Outcome } from '../../../shell/controller.ts';
import { open } from '../../../shell/navigation.ts';
import { playsInRoom } from '../../book/home.ts';
import type { Edit } from '../../class/changes.ts';
import type { ClassWork } from '../../class/post.ts';
import { settingOf, weekByWeek } from '../../class/set-work.ts';
import type { OpenClass } from './class-page.ts';
import { likelyDue, likelyList, likelySection, listsToSet, type Offered } from './next-list.ts';

export interface SetPlan {
  readonly lists: readonly Offered[];
  readonly chosen: Offered;
  /** With the chosen section in use. */
  readonly whole: WholeList;
  /** That section, and any that follow it. */
  readonly ahead: readonly WordList[];
  readonly weeks: number;
  readonly group?: string;
  readonly opens: string;
  readonly due: string;
}

/** Whatever the address does not say is the likeliest. */
export async function planAt(
  { session, schoolClass }: OpenClass,
  address: At<'class-set'>,
): Promise<SetPlan | undefined> {
  const lists = await listsToSet(session);
  const group = schoolClass.groups.find((one) => one === address.group);
  const fresh = schoolClass.work.filter(({ retestOf, isPast }) => !retestOf && !isPast);
  const before = fresh.filter((work) => work.group === group);
  const theirs = fresh.filter((work) => work.group === group || work.group === undefined);
  const chosen =
    lists.find(({ id }) => id === address.list) ??
    likelyList(lists, before.length > 0 ? before : fresh);
  if (!chosen) return undefined;
  const loaded = chosen.list;
  const { sections = [] } = loaded;
  const likely = likelySection(loaded, theirs, session.today());
  const section = address.section ?? likely.section;
  const at = sections.findIndex(({ name }) => name === section);
  const whole = { ...loaded, section: sections[at]?.name };
  const ahead =
    at < 0
      ? [sectionOf(whole)]
      : sections.slice(at).map(({ name }) => sectionOf({ ...whole, section: name }));
  const dateOr = (date: string | undefined, usual: string): string =>
    date !== undefined && isDate(date) ? date : usual;
  const opens = dateOr(address.opens, session.today());
  const sameDue = section === likely.section && !address.opens ? likely.due : undefined;
  const weeks = Math.max(1, Math.min(Math.trunc(Number(address.weeks)) || 1, ahead.length));
  return {
    lists,
    chosen,
    whole,
    ahead,
    weeks,
    group,
    opens,
    due: dateOr(address.due, sameDue ?? likelyDue(opens)),
  };
}

/** Sets every week, or none. */
export async function setIt(
  opened: OpenClass,
  plan: SetPlan,
  kind: ClassWork['kind'],
): Promise<Outcome> {
  const { session, schoolClass, change, status } = opened;
  const { whole, ahead, weeks, group, opens, due } = plan;
  const { id } = schoolClass;
  const game = await loadGame(kind === 'test' ? TEST_GAME : savedActivity(session, TEST_GAME));
  const first = {
    list: whole,
    game,
    options: savedSettings(session, game),
    kind,
    group,
    opens,
    due,
  };
  const edits: Extract<Edit, { kind: 'set' }>[] = [];
  for (const week of weekByWeek(first, ahead.slice(0, weeks))) {
    const setting = settingOf(session.host, schoolClass, week);
    if (isRefusal(setting)) return setting;
    edits.push(setting);
  }
  await change(...edits);
  const name = sectionOf(whole).name;
  session.notify(weeks > 1 ? msg('set.done.weeks', { name, weeks }) : msg('set.done', { name }));
  // With no server, nothing reaches the pupils until they are given the link.
  const work = status() === 'no-server' ? edits[0]?.work.id : undefined;
  return {
    navigate: (trail) => [
      ...trail.slice(0, 1),
      { page: 'classes' },
      { page: 'class-book', id },
      ...(work ? [{ page: 'work-link', id, work } as const] : []),
    ],
  };
}

/** The id that the pages of lists know it by. A scheme becomes a kept list for them. */
export async function keptId(
  { session: { player } }: OpenClass,
  { chosen, whole }: SetPlan,
): Promise<string> {
  const { key } =
    (await findKept(player, chosen.id)) ?? (await keepList(player, { ...sectionOf(whole), whole }));
  return idOf({ key, list: whole });
}

/** What today's room makes of this list goes into this class's book. */
export async function playLive(opened: OpenClass, plan: SetPlan): Promise<Outcome> {
  const { session, schoolClass } = opened;
  const room = { list: sectionOf(plan.whole).name, date: session.today() };
  await playsInRoom(session.player.journal, schoolClass.id, room);
  session.notify(msg('set.live', { name: schoolClass.name }));
  return open({ page: 'room-plan', id: await keptId(opened, plan), game: TEST_GAME });
}
