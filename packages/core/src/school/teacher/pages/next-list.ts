// What a teacher is likeliest to set next, so that most weeks they only have to say “set it”.
import { addDays, weekday } from '../../../base/date.ts';
import { sectionOf, type WholeList } from '../../../base/words/list.ts';
import { allKept } from '../../../lists/storage/kept.ts';
import type { Session } from '../../../shell/session.ts';
import type { SetWork } from '../../class/class.ts';

export interface Offered {
  /** A kept list's key, or a scheme's id. */
  readonly id: string;
  readonly name: string;
  readonly load: () => Promise<WholeList | undefined> | WholeList;
}

/** The teacher's own lists, and then the schemes that are not among them. */
export async function listsToSet({ host, player }: Session): Promise<Offered[]> {
  const [kept, schemes] = await Promise.all([allKept(player), host.content.schemes()]);
  return [
    ...kept.map(({ key, list }) => ({ id: key, name: list.name, load: () => list })),
    ...schemes
      .filter(({ name }) => !kept.some(({ list }) => list.name === name))
      .map(({ id, name }) => ({ id, name, load: () => host.content.scheme(id) })),
  ];
}

/** `before` is what these pupils were set, the earliest first. */
export function likelyList(
  lists: readonly Offered[],
  before: readonly SetWork[],
): Offered | undefined {
  const last = before.at(-1)?.list.name ?? '';
  const isNew = ({ name }: Offered): boolean => !before.some(({ list }) => list.name === name);
  return lists.find(({ name }) => last.startsWith(`${name} – `)) ?? lists.find(isNew) ?? lists[0];
}

/** The one after the last that they were set, and at the end that one again. */
export function likelySection(whole: WholeList, before: readonly SetWork[]): string | undefined {
  const { sections = [] } = whole;
  const names = sections.map(({ name }) => sectionOf({ ...whole, section: name }).name);
  const last = before.map(({ list }) => names.indexOf(list.name)).findLast((at) => at >= 0);
  if (last === undefined) return whole.section ?? sections[0]?.name;
  return (sections[last + 1] ?? sections[last])?.name;
}

const FRIDAY = 4;

/** The first Friday that leaves two days for it. */
export function likelyDue(opens: string): string {
  const earliest = addDays(opens, 2);
  return addDays(earliest, (FRIDAY - weekday(earliest) + 7) % 7);
}
