// The teacher's side: taking hand-ins, and reading the grid.
import { msg, verbatim, type Translate } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import type { Address, At, Sortable } from '../../shell/address.ts';
import {
  action,
  back,
  page,
  type Action,
  type Controller,
  type Outcome,
} from '../../shell/controller.ts';
import { goBack, open, type Navigation } from '../../shell/navigation.ts';
import type { Block } from '../../shell/blocks.ts';
import type { Session } from '../../shell/session.ts';
import { deleteHandIns, handInsOf } from '../../storage/hand-ins.ts';
import { workAnswered } from '../book/filing.ts';
import { allClasses } from '../class/kept.ts';
import { collect, type Collected } from '../collect.ts';
import { gridCsv } from '../csv.ts';
import { loadAssignment } from '../kept-assignments.ts';
import { allSetWork } from '../overview.ts';
import { classGrid, type ClassGrid } from '../progress/grid.ts';
import { commonSlips } from '../progress/slips.ts';
import { gridBlocks } from '../report.ts';
import { detailOf, inRow, titleOf } from '../titles.ts';
import { workAction } from './assignment.ts';
import { hardestListAction } from './hardest-list.ts';
import { intoBookAction } from './into-class.ts';
import { sortablePage } from './sorting.ts';

const translatorOf = (session: Session): Promise<Translate> =>
  session.host.content.translator(session.lang(), ['pages', 'school']);

export async function gridAt(
  session: Session,
  { id }: { readonly id: string },
): Promise<ClassGrid | undefined> {
  const t = await translatorOf(session);
  return classGrid(await handInsOf(session.player.journal, id), t('pupil.unnamed'));
}

/** Takes hand-ins, one paste or scan after another, and lists what was set. `last` is the latest lot. */
export async function classResults(session: Session, last?: Collected): Promise<Controller> {
  const { player, host } = session;
  const classes = await allClasses(player.journal);
  const grids = (await allSetWork(player.journal)).flatMap((work): Action[] => {
    const line = workAction(work, work.pupils === undefined ? 'link' : 'grid');
    const { gridId, home } = last ?? {};
    if (work.gridId === gridId) {
      return [{ ...line, role: 'primary', run: home ? () => open(home) : line.run }];
    }
    // What is in a class's book is read there.
    return classes.some((one) => workAnswered(one, work.questions)) ? [] : [line];
  });
  const said: Block[] = [
    ...(last?.news ?? [msg('hand-in.collect')]).map((text): Block => ({
      kind: 'text',
      text,
      ...(text.id === 'hand-in.added' && { style: 'success' }),
    })),
    ...(last?.problems ?? []).map((text) => ({ kind: 'text', text, style: 'warning' }) as const),
  ];
  return page({
    id: 'class-results',
    title: msg('choice.class-results'),
    blocks: said,
    field: { kind: 'long', label: msg('hand-in.paste'), canScan: true },
    choices: [...grids, back()],
    async answer(typed) {
      const collected = await collect(host, player.journal, [typed]);
      return isRefusal(collected) ? collected : classResults(session, collected);
    },
  });
}

/** For a hand-in that was opened as a link. */
export async function openHandIns(session: Session, text: string): Promise<Outcome> {
  const collected = await collect(session.host, session.player.journal, [text]);
  if (isRefusal(collected)) return collected;
  const { gridId: id, home, news, problems } = collected;
  session.notify(...news, ...problems);
  const pages: Address[] = [home ? { page: 'class-book', id: home.id } : { page: 'class-results' }];
  if (id) pages.push(home ?? { page: 'class-grid', id });
  return { navigate: (trail) => [...trail.slice(0, 1), ...pages] } satisfies Navigation;
}

async function download(session: Session, found: ClassGrid): Promise<Block> {
  const { label, date = session.today(), number } = found.assignment ?? {};
  const parts = [found.list.slice(0, 60), label, date, number].join(' ');
  const name = `${parts.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-')}.csv`;
  const text = gridCsv(found, await translatorOf(session), session.host.systemLocale?.());
  return { kind: 'download', label: msg('choice.grid-csv'), name, type: 'text/csv', text };
}

export async function showGrid(session: Session, id: string, address: Sortable): Promise<Outcome> {
  const found = await gridAt(session, { id });
  if (!found) return goBack;
  const { present } = session.can;
  const set =
    found.assignment && (await loadAssignment(session.player.journal, found.assignment.id));
  // A terminal writes a download as soon as it is shown, so there it has to be asked for.
  const file = present ? [await download(session, found)] : [];
  const slips = await commonSlips(session.host.content, found);
  const hardest = hardestListAction(session, found, set?.list);
  const intoBook = await intoBookAction(session, id);
  return sortablePage(found, address, (order, sort) =>
    page({
      id: 'class-grid',
      title: msg('choice.class-results'),
      blocks: [...gridBlocks(found, present, order, slips), ...file],
      choices: [
        back(),
        intoBook,
        found.pupils.length > 0 && sort,
        !present && action('grid-csv', open({ page: 'grid-csv', id }), { icon: '📤' }),
        hardest,
        set &&
          action('show-link', open({ page: 'assignment', id: set.id }), {
            icon: '🔗',
            role: 'minor',
          }),
        action('grid-rows', open({ page: 'grid-rows', id }), { icon: '📝', role: 'minor' }),
        action('delete-grid', open({ page: 'delete-grid', id }), {
          icon: '🧹',
          role: 'minor',
        }),
      ],
      isPrintable: true,
    }),
  );
}

export async function csv(session: Session, address: At<'grid-csv'>): Promise<Outcome> {
  const found = await gridAt(session, address);
  if (!found) return goBack;
  const blocks = [await download(session, found)];
  return page({ id: 'grid-csv', title: verbatim(found.list), blocks, choices: [back()] });
}

export async function confirmDelete(
  session: Session,
  address: At<'delete-grid'>,
): Promise<Outcome> {
  const found = await gridAt(session, address);
  if (!found) return goBack;
  const remove = (): Promise<Outcome> =>
    deleteHandIns(session.player.journal, address.id).then(() => goBack);
  const list = inRow(titleOf(found), detailOf(found));
  const text = msg('grid.delete', { list, count: found.pupils.length });
  return page({
    id: 'confirm',
    title: msg('choice.delete-grid'),
    blocks: [{ kind: 'text', text, style: 'warning' }],
    choices: [back(), action('delete', remove, { role: 'danger' })],
  });
}
