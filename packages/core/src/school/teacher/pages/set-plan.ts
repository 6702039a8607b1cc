// What the form for setting work stands at.
import { isDate } from '../../../base/date.ts';
import { sectionOf, type WholeList, type WordList } from '../../../base/words/list.ts';
import type { At } from '../../../shell/address.ts';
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
