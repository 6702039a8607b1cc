// The ways from a list, and from a grid of hand-ins, into a class.
import { msg, verbatim } from '../../base/message.ts';
import { findKept } from '../../lists/storage/kept.ts';
import { action, back, page, type Action, type Outcome } from '../../shell/controller.ts';
import { open, reopen, type Navigation } from '../../shell/navigation.ts';
import type { Session } from '../../shell/session.ts';
import { fileHandIns } from '../book/home.ts';
import type { SchoolClass } from '../class/class.ts';
import { allClasses } from '../class/kept.ts';

const lastSet = ({ work }: SchoolClass): number => Math.max(0, ...work.map(({ at }) => at));

/** Leads to the form that sets a kept list: for the class that the teacher came from, or else set work for last. */
export async function toSetForm({ player }: Session, id: string): Promise<Navigation | undefined> {
  const [latest] = (await allClasses(player.journal)).sort((a, b) => lastSet(b) - lastSet(a));
  const kept = latest && (await findKept(player, id));
  if (!kept) return undefined;
  const list = { list: kept.key, section: kept.list.section ?? '' };
  return {
    navigate(trail) {
      const from = trail.findLast((address) => address.page === 'class-set');
      return [...trail.slice(0, -1), { page: 'class-set', id: latest.id, ...from, ...list }];
    },
  };
}

export async function intoBookAction(session: Session, grid: string): Promise<Action | undefined> {
  const { host, player } = session;
  if ((await player.journal.list('classes')).length === 0) return undefined;
  session.need('classes');
  async function run(): Promise<Outcome> {
    const home = await fileHandIns(host, player.journal, grid);
    if (home) return open(home);
    const choices = (await allClasses(player.journal)).map(({ id, name }): Action => ({
      ...{ id: `class:${id}`, kind: 'players', label: verbatim(name) },
      run: () => open({ page: 'class-match', id, grid }),
    }));
    if (choices.length === 1) return choices[0]?.run();
    return page({
      id: 'which-class',
      title: msg('choice.file-grid'),
      choices: [...choices, back(reopen)],
    });
  }
  return action('file-grid', run, { kind: 'classes', icon: '📋', role: 'primary' });
}
