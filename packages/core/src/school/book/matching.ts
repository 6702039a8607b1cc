// Whose a hand-in is that came with a typed name and no card.
import type { HandIn } from '../../engine/hand-in.ts';
import type { Edit } from '../class/changes.ts';
import type { Pupil, SchoolClass } from '../class/class.ts';
import { nameKey } from '../class/names.ts';

/** Those whose name is this one, or else begins with it, as “Ana Lee” does with “Ana” and “Ana L”. */
function called({ pupils }: SchoolClass, typed: string): Pupil[] {
  const key = nameKey(typed).replace(/\.$/, '');
  const exact = pupils.filter(({ name }) => nameKey(name) === key);
  const start = key.includes(' ') ? key : `${key} `;
  return exact.length > 0 ? exact : pupils.filter(({ name }) => nameKey(name).startsWith(start));
}

/** Gives nothing where it could be either of two. */
export function whoseIs(schoolClass: SchoolClass, { pupil, pupilId }: HandIn): Pupil | undefined {
  const { pupils, aliases } = schoolClass;
  const known = pupilId ?? aliases.get(nameKey(pupil));
  const found = known ? pupils.filter(({ id }) => id === known) : called(schoolClass, pupil);
  return found.length === 1 ? found[0] : undefined;
}

/** A nickname holds for next week too. A name that two pupils have, or that a room made up, does not. */
export function aliasFor(schoolClass: SchoolClass, handIn: HandIn, pupil?: string): Edit[] {
  const alias = nameKey(handIn.pupil);
  const isLasting = alias && !handIn.assignment?.isLive && called(schoolClass, alias).length < 2;
  const isNews = whoseIs(schoolClass, handIn)?.id !== pupil;
  return isLasting && isNews ? [{ kind: 'alias', alias, pupil }] : [];
}
