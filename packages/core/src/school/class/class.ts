// A class as it stands, worked out from its changes.
import { addDays } from '../../base/date.ts';
import { editIn, union, type Change, type Edit } from './changes.ts';
import type { ClassWork } from './post.ts';

/** Where a pupil was from some moment on. */
interface Place extends Pick<Change, 'at' | 'date'> {
  readonly group?: string;
}

export interface Pupil {
  readonly id: string;
  readonly name: string;
  /** The name, with the picture too if a classmate has the same one. */
  readonly label: string;
  /** An emoji. */
  readonly picture: string;
  readonly group?: string;
  /** The id of the card that works. */
  readonly card: string;
  /** Every card that they have had. */
  readonly cards: readonly string[];
  readonly isRemoved: boolean;
  /** From the day that they joined. */
  readonly places: readonly Place[];
}

export interface SetWork extends ClassWork {
  readonly group?: string;
  readonly pupils?: readonly string[];
  readonly isPast?: boolean;
  readonly isWithdrawn?: boolean;
  /** When it was set. */
  readonly at: number;
}

export interface SchoolClass {
  readonly id: string;
  readonly name: string;
  /** By name, as are the next two. */
  readonly pupils: readonly Pupil[];
  readonly removed: readonly Pupil[];
  readonly groups: readonly string[];
  /** All that is left of pupils who were erased: each one's id, and those of their cards. */
  readonly erased: ReadonlyMap<string, readonly string[]>;
  /** The earliest to open comes first, here and among the `withdrawn`. */
  readonly work: readonly SetWork[];
  readonly withdrawn: readonly SetWork[];
  /** The teacher's word on whose a typed name is. */
  readonly aliases: ReadonlyMap<string, string | undefined>;
  readonly isKeyKept: boolean;
}

const NOBODY = { name: '', label: '', picture: '', card: '', isRemoved: false };

function changed(
  { at, date }: Change,
  { pupil: id, kind: _kind, ...edit }: Extract<Edit, { kind: 'pupil' }>,
  before: Pupil = { ...NOBODY, id, cards: [], places: [] },
): Pupil {
  const group = (edit.group ?? before.group) === '' ? undefined : (edit.group ?? before.group);
  const hasMoved = before.places.length === 0 || group !== before.group;
  return {
    ...before,
    name: edit.name ?? before.name,
    picture: edit.picture ?? before.picture,
    isRemoved: edit.isRemoved ?? before.isRemoved,
    group,
    card: edit.card ?? before.card,
    cards: edit.card ? [...before.cards, edit.card] : before.cards,
    places: hasMoved ? [...before.places, { at, date, group }] : before.places,
  };
}

function labelled(pupils: readonly Pupil[]): Pupil[] {
  const names = pupils.map(({ name }) => name.toLowerCase());
  return pupils.map((pupil) => {
    const name = pupil.name.toLowerCase();
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return { ...pupil, label: isShared ? `${pupil.name} ${pupil.picture}` : pupil.name };
  });
}

export function classOf(id: string, changes: readonly Change[]): SchoolClass {
  const pupils = new Map<string, Pupil>();
  const work = new Map<string, SetWork>();
  const aliases = new Map<string, string | undefined>();
  const erasedIds: string[] = [];
  let [name, isKeyKept] = ['', false];

  function renameGroup(from: string, to: string): void {
    const renamed = <Some extends { group?: string }>(some: Some): Some =>
      some.group === from ? { ...some, group: to } : some;
    for (const [key, one] of work) work.set(key, renamed(one));
    for (const [key, one] of pupils) {
      pupils.set(key, { ...renamed(one), places: one.places.map(renamed) });
    }
  }

  for (const change of union(changes)) {
    const edit = editIn(change);
    if (edit?.kind === 'name') name = edit.name;
    if (edit?.kind === 'key-kept') isKeyKept = true;
    if (edit?.kind === 'alias') aliases.set(edit.alias, edit.pupil);
    if (edit?.kind === 'erase') erasedIds.push(edit.pupil);
    if (edit?.kind === 'group') renameGroup(edit.from, edit.to);
    if (edit?.kind === 'pupil') {
      pupils.set(edit.pupil, changed(change, edit, pupils.get(edit.pupil)));
    }
    if (edit?.kind === 'set' && !work.has(edit.work.id)) {
      const { group, pupils, isPast } = edit;
      work.set(edit.work.id, { ...edit.work, group, pupils, isPast, at: change.at });
    }
    if (edit?.kind === 'work') {
      const { kind: _kind, work: key, ...fields } = edit;
      const before = work.get(key);
      if (before) work.set(key, { ...before, ...fields });
    }
  }

  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const erased = new Map(erasedIds.map((one) => [one, pupils.get(one)?.cards ?? []]));
  const all = [...pupils.values()]
    .filter((one) => !erased.has(one.id))
    .sort((a, b) => compare(a.name, b.name));
  const present = labelled(all.filter(({ isRemoved }) => !isRemoved));
  const byDate = [...work.values()].sort(
    (a, b) => Number(a.date > b.date) - Number(a.date < b.date),
  );
  return {
    id,
    name,
    pupils: present,
    removed: labelled(all.filter(({ isRemoved }) => isRemoved)),
    groups: [...new Set(present.flatMap(({ group }) => group ?? []))].sort(compare),
    erased,
    work: byDate.filter(({ isWithdrawn }) => !isWithdrawn),
    withdrawn: byDate.filter(({ isWithdrawn }) => isWithdrawn),
    aliases,
    isKeyKept,
  };
}

/** Work with no due date is this week's for a week. */
export const lastDayOf = ({ date, due }: ClassWork): string => due ?? addDays(date, 7);

/**
 * Work follows a pupil into their new group until the day that it is due. From that day on it stays
 * with those who had it, so regrouping after Friday's test, or joining in May, leaves nobody missing.
 */
export function audienceOf(work: SetWork): (pupil: Pupil) => boolean {
  const last = lastDayOf(work);
  return ({ id, places }) => {
    if (work.pupils) return work.pupils.includes(id);
    const place = places.findLast(
      ({ at, date }, index) => at < work.at || date < last || (index === 0 && date === last),
    );
    return !!place && (work.group === undefined || work.group === place.group);
  };
}

/** What came by a card before it was replaced still counts. */
export const pupilWithCard = ({ pupils, removed }: SchoolClass, card: string): Pupil | undefined =>
  [...pupils, ...removed].find(({ cards }) => cards.includes(card));

export const erasedCards = ({ erased }: SchoolClass): string[] => [...erased.values()].flat();
