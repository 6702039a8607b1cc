// What a pupil finds on Parlour's first page.
import { addDays } from '../../../base/date.ts';
import { msg, verbatim } from '../../../base/message.ts';
import { action, page } from '../../../shell/controller.ts';
import type { Action, Controller, Outcome } from '../../../shell/controller.ts';
import { open } from '../../../shell/navigation.ts';
import { everyone } from '../../../shell/players/window-player.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Session } from '../../../shell/session.ts';
import { latestBookmarks } from '../../../storage/bookmarks.ts';
import { mustAskWho, toPegs } from '../ask-who.ts';
import { isDone, isOver, membershipsOf, openWork } from '../membership.ts';
import type { Membership, OwnWork } from '../membership.ts';
import { following } from './following.ts';
import { pegOf } from './pegs.ts';
import { newsOf, workAction } from './work.ts';

/** The class's own page has the rest. */
const MOST_SHOWN = 3;
const DAYS_OF_TICK = 7;

/**
 * The latest work that is still to do and then, where there is room, this week's that is done.
 * Work that has `waited` to be sent always has a place, so that its tick is seen.
 */
function shownWork(
  work: readonly OwnWork[],
  today: string,
  waited: ReadonlySet<string>,
): OwnWork[] {
  const watched = work.filter(({ lesson }) => waited.has(lesson)).slice(1 - MOST_SHOWN);
  const toDo = work.filter((set) => !isDone(set)).slice(watched.length - MOST_SHOWN);
  const isRecent = ({ work: { date, due = date } }: OwnWork): boolean =>
    addDays(due, DAYS_OF_TICK) > today;
  const done = work.filter((set) => isDone(set) && isRecent(set)).reverse();
  return [...new Set([...toDo, ...watched, ...done])].slice(0, MOST_SHOWN);
}

function satchelOf(session: Session, membership: Membership, waited: ReadonlySet<string>) {
  const { present } = session.can;
  const place = { isUnnumbered: true, isInBlock: present || undefined } as const;
  const all = openWork(membership, session.today());
  const shown = shownWork(all, session.today(), waited);
  const count = all.filter((set) => !isDone(set)).length;
  const work = shown.map((set, at): Action => {
    const role = at === 0 && !isDone(set) ? 'primary' : undefined;
    return { ...workAction(session, membership, set), ...place, role };
  });
  const id = membership.card.classId;
  const owner = action(`my-class:${id}`, open({ page: 'my-class', id }), {
    label: verbatim(membership.class.name),
    icon: membership.pupil.picture,
    detail: isOver(membership) ? undefined : msg('my-class.to-do', { count }),
    ...place,
  });
  const blocks: Block[] = present ? [{ kind: 'satchel', owner, work }] : [];
  const lessons = shown.map(({ lesson }) => lesson);
  return { blocks: [...blocks, ...newsOf(membership)], choices: [...work, owner], lessons };
}

export async function withSetWork(session: Session, menu: Controller): Promise<Outcome> {
  const { host, player, can } = session;
  if (await mustAskWho(session)) return toPegs;
  session.need('pages', 'school', 'pupil');
  const others = (await everyone(session)).filter(({ id }) => id !== player.id);
  const screen = menu.draw();
  if (screen.kind !== 'page') return menu;
  const [latest] = await latestBookmarks(player, host.clock.date());
  const aside = { role: 'minor', isUnnumbered: true } as const;
  const pegs = can.present
    ? await Promise.all(
        others.map(async (other) => ({ ...(await pegOf(session, other)), ...aside })),
      )
    : others.slice(0, 1).map(() => action('next-pupil', toPegs, { icon: '👥', ...aside }));

  const waited = new Set<string>();
  return following(session, async () => {
    const memberships = await membershipsOf(host, player);
    for (const { stage, lesson } of memberships.flatMap(({ work }) => work)) {
      if (stage === 'waiting') waited.add(lesson);
    }
    const satchels = memberships.map((one) => satchelOf(session, one, waited));
    const isShown = satchels.some(({ lessons }) => latest && lessons.includes(latest.id));
    const usual: readonly Action[] = screen.choices;
    const own = satchels.flatMap(({ choices }) => choices);
    // Where choices are typed, they need numbers, which follow those that never change.
    const isTyped = ({ role }: Action): boolean => !can.draw && role !== 'primary';
    return page({
      ...screen,
      blocks: [
        ...screen.blocks,
        ...satchels.flatMap(({ blocks }) => blocks),
        ...(can.present && pegs.length > 0 ? [{ kind: 'pegs', pegs } as const] : []),
      ],
      choices: [
        ...own.filter((choice) => !isTyped(choice)),
        ...usual.filter(({ id }) => id !== 'continue' || !isShown),
        ...(can.draw
          ? pegs
          : [...own, ...pegs].filter(isTyped).map(({ isUnnumbered, ...numbered }) => numbered)),
      ],
    });
  });
}
