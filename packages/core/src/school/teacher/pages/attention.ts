// What the book's page asks its teacher to see to.
import { msg } from '../../../base/message.ts';
import {
  action,
  back,
  offered,
  page,
  type Action,
  type Outcome,
} from '../../../shell/controller.ts';
import { open, reopen } from '../../../shell/navigation.ts';
import { unmatched } from '../../book/filing.ts';
import { pupilWithCard } from '../../class/class.ts';
import { statusRefusal } from '../../postbox/status.ts';
import { problems, type Problem } from '../arrivals.ts';
import { syncNow, type OpenClass } from './class-page.ts';

const ASKING = { kind: 'attention', isUnnumbered: true } as const;

function problemsPage({ session, schoolClass }: OpenClass, unseen: readonly Problem[]): Outcome {
  async function dismiss(): Promise<Outcome> {
    await problems.change(session.player.journal, schoolClass.id, (all) =>
      all.map((one) => (unseen.some(({ id }) => id === one.id) ? { ...one, isSeen: true } : one)),
    );
    return reopen;
  }
  return page({
    id: 'problems',
    title: msg('book.problems', { count: unseen.length }),
    blocks: unseen.map(({ card, problem }) => {
      const name = pupilWithCard(schoolClass, card)?.label ?? msg('pupil.unnamed');
      return { kind: 'text', text: msg(`book.problem.${problem}`, { name }) };
    }),
    choices: [action('accept', dismiss, { role: 'primary' }), back(reopen)],
  });
}

function passphrasePage({ session, schoolClass }: OpenClass): Outcome {
  session.need('hosting');
  return page({
    id: 'host-key',
    title: msg('hosting.title'),
    field: { kind: 'secret', label: msg('hosting.key') },
    choices: [back(reopen)],
    async answer(typed) {
      const status = await syncNow(session, schoolClass.id, typed);
      return status === 'ok' ? reopen : statusRefusal(status);
    },
  });
}

export async function attention(opened: OpenClass): Promise<Action[]> {
  const { id, isKeyKept } = opened.schoolClass;
  const { journal } = opened.session.player;
  const [waiting, all] = await Promise.all([
    unmatched.read(journal, id),
    problems.read(journal, id),
  ]);
  const unseen = all.filter(({ isSeen }) => !isSeen);
  const [first] = waiting;
  const count = waiting.reduce((sum, one) => sum + one.count, 0);
  return offered([
    ['key-needed', 'wrong-key', 'too-many-keys'].includes(opened.status() ?? '') &&
      action('passphrase', () => passphrasePage(opened), { ...ASKING, icon: '🔒' }),
    !isKeyKept && action('keep-key', open({ page: 'class-key', id }), { ...ASKING, icon: '🔑' }),
    first &&
      action('unmatched', open({ page: 'class-match', id, grid: first.grid }), {
        ...{ ...ASKING, icon: '📨' },
        label: msg('book.unmatched', { count }),
      }),
    unseen.length > 0 &&
      action('problems', () => problemsPage(opened, unseen), {
        ...{ ...ASKING, icon: '❗' },
        label: msg('book.problems', { count: unseen.length }),
      }),
  ]);
}
