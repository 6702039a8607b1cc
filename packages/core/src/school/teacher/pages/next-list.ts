// What a teacher is likeliest to set next, so that most weeks they only have to say “set it”.
import { addDays, weekday } from '../../../base/date.ts';
import { sectionOf, type WholeList } from '../../../base/words/list.ts';
import { allKept } from '../../../lists/storage/kept.ts';
import type { Session } from '../../../shell/session.ts';
import type { SetWork } from '../../class/class.ts';

export interface Offered {
  /** A kept list's key, or a scheme's id. */
  readonly id: string;
  readonly list: WholeList;
}

/** The teacher's own lists, and then the schemes that are not among them. */
export async function listsToSet({ host, player }: Session): Promise<Offered[]> {
  const [kept, schemes] = await Promise.all([allKept(player), host.content.schemes()]);
  const loading = schemes
    .filter(({ name }) => !kept.some(({ list }) => list.name === name))
    .map(async ({ id }) => {
      const list = await host.content.scheme(id);
      return list ? [{ id, list }] : [];
    });
  return [
    ...kept.map(({ key, list }) => ({ id: key, list })),
    ...(await Promise.all(loading)).flat(),
  ];
}

/** `before` is what these pupils were set, the earliest first. */
export function likelyList(
  lists: readonly Offered[],
  before: readonly SetWork[],
): Offered | undefined {
  const last = before.at(-1)?.list.name ?? '';
  const isNew = ({ list: { name } }: Offered): boolean =>
    !before.some(({ list }) => list.name === name);
  return (
    lists.find(({ list }) => last.startsWith(`${list.name} – `)) ?? lists.find(isNew) ?? lists[0]
  );
}

/** This week's, while it has been practised and not tested. Otherwise the one after the last that was set. */
export function likelySection(
  whole: WholeList,
  before: readonly SetWork[],
  today: string,
): { readonly section?: string; readonly due?: string } {
  const { sections = [] } = whole;
  const names = sections.map(({ name }) => sectionOf({ ...whole, section: name }).name);
  const set = before.filter(({ list }) => names.includes(list.name));
  const tested = set.flatMap(({ kind, list }) => (kind === 'test' ? list.name : []));
  const current = set.findLast(
    ({ list, date, due = date }) => date <= today && today <= due && !tested.includes(list.name),
  );
  const last = current ?? set.at(-1);
  if (!last) return { section: whole.section ?? sections[0]?.name };
  const at = names.indexOf(last.list.name);
  const next = current ? at : Math.min(at + 1, names.length - 1);
  return { section: sections[next]?.name, due: current?.due };
}

const FRIDAY = 4;

/** The first Friday that leaves two days for it. */
export function likelyDue(opens: string): string {
  const earliest = addDays(opens, 2);
  return addDays(earliest, (FRIDAY - weekday(earliest) + 7) % 7);
}
