// The classes on this device, and the ways to one more.
import { msg, verbatim } from '../../../base/message.ts';
import { isRefusal } from '../../../base/refusal.ts';
import { back, link, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { open, replaceWith } from '../../../shell/navigation.ts';
import type { Session } from '../../../shell/session.ts';
import { allClasses, edit } from '../../class/kept.ts';

export async function classes(session: Session): Promise<Outcome> {
  const { host, player } = session;
  const all = await allClasses(player.journal);
  const shown = page({
    id: 'classes',
    title: msg('choice.classes'),
    blocks: all.length > 0 ? [] : [{ kind: 'text', text: msg('classes.intro') }],
    choices: [
      ...all.map(({ id, name, pupils }): Action => ({
        id: `class:${id}`,
        kind: 'players',
        label: verbatim(name),
        detail: msg('grid.pupils', { count: pupils.length }),
        run: () => open({ page: 'class-book', id }),
      })),
      link('new-class', { icon: '🏫', role: all.length > 0 ? 'minor' : 'primary' }),
      link('open-class', { icon: '🔑', role: 'minor' }),
      link('class-results', { icon: '📨', role: 'minor' }),
      back(),
    ],
  });
  /** Offline, its script may be missing too. The next visit tries again. */
  async function finishDeleting(): Promise<void> {
    await (await import('../../postbox/teacher.ts')).finishRemovals(host, player.journal);
  }
  return { ...shown, watch: () => (void finishDeleting().catch(() => undefined), () => undefined) };
}

export function openClass({ host, player }: Session): Outcome {
  return page({
    id: 'open-class',
    title: msg('choice.open-class'),
    blocks: [{ kind: 'text', text: msg('key.open') }],
    field: { kind: 'text', label: msg('choice.class-key') },
    choices: [back()],
    async answer(typed) {
      const { recoverClass } = await import('../lifetime.ts');
      const found = await recoverClass(host, player.journal, typed);
      if (isRefusal(found)) return found;
      if (!found.isKeyKept) await edit(host, player.journal, found.id, [{ kind: 'key-kept' }]);
      return replaceWith({ page: 'class-book', id: found.id });
    },
  });
}
