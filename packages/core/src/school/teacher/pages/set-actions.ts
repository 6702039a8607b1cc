// What the buttons of the form for setting work do.
import { msg } from '../../../base/message.ts';
import { isRefusal } from '../../../base/refusal.ts';
import { sectionOf } from '../../../base/words/list.ts';
import { loadGame, TEST_GAME } from '../../../engine/catalogue.ts';
import { savedActivity, savedSettings } from '../../../lists/activities.ts';
import { keepList } from '../../../lists/storage/adding.ts';
import { findKept, idOf } from '../../../lists/storage/kept.ts';
import type { Outcome } from '../../../shell/controller.ts';
import { open } from '../../../shell/navigation.ts';
import { playsInRoom } from '../../book/home.ts';
import type { Edit } from '../../class/changes.ts';
import type { ClassWork } from '../../class/post.ts';
import { settingOf, weekByWeek } from '../../class/set-work.ts';
import type { OpenClass } from './class-page.ts';
import type { SetPlan } from './set-plan.ts';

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
