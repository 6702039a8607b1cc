// A class's key, its name, and its end.
import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, link, page, type Outcome } from '../../../shell/controller.ts';
import { linkRow } from '../../../shell/form.ts';
import { goBack, open, reopen } from '../../../shell/navigation.ts';
import type { Block } from '../../../shell/blocks.ts';
import { type ClassRoute } from './class-page.ts';
import { askForName, confirm } from './questions.ts';

export const keyPage: ClassRoute<At<'class-key'>> = async (opened) => {
  const { session, schoolClass, change } = opened;
  const isServed = opened.status() !== 'no-server';
  const { id, name, isKeyKept } = schoolClass;
  const key = await (await import('../key.ts')).classKey(session.player.journal, id);
  if (key === undefined) return goBack;
  const shown: Block = session.can.present
    ? { kind: 'class-key', key, site: session.host.siteUrl }
    : { kind: 'heading', text: verbatim(key) };
  const kept = (): Promise<Outcome> => change({ kind: 'key-kept' }).then(() => goBack);
  return page({
    id: 'class-key',
    title: msg('key.title', { name }),
    blocks: [
      { kind: 'text', text: msg(isServed ? 'key.why' : 'key.no-server') },
      shown,
      { kind: 'text', text: msg('key.care'), style: 'note' },
    ],
    choices: [
      !isKeyKept && action('key-kept', kept, { icon: '🔑', role: 'primary' }),
      !isServed && link('export', { icon: '📤' }),
      back(),
    ],
    isPrintable: true,
  });
};

export const settings: ClassRoute<At<'class-settings'>> = ({ session, schoolClass, change }) => {
  const { id, name } = schoolClass;
  const rename = (): Outcome =>
    askForName(msg('choice.rename'), name, async (to) => {
      await change({ kind: 'name', name: to });
      return reopen;
    });
  async function remove(): Promise<Outcome> {
    const { removeClass } = await import('../lifetime.ts');
    const { host, player } = session;
    const status = await removeClass(host, player.journal, id);
    const isGone = ['ok', 'no-server', 'deleted', 'unknown', 'expired'].includes(status);
    session.notify(msg(isGone ? 'classes.deleted' : 'classes.deleted-here', { name }));
    return { navigate: (trail) => [...trail.slice(0, 1), { page: 'classes' }] };
  }
  return page({
    id: 'class-settings',
    title: msg('choice.class-settings'),
    choices: [
      linkRow(action('rename', rename, { label: msg('choice.list-title'), value: verbatim(name) })),
      linkRow(action('class-key', open({ page: 'class-key', id }), { detail: msg('key.detail') })),
      action(
        'delete-class',
        () => confirm(msg('choice.delete-class'), msg('classes.delete', { name }), remove),
        { icon: '🧹', kind: 'delete', role: 'danger' },
      ),
      back(),
    ],
  });
};
