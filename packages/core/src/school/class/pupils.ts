// Edits to who is in a class.
import { seeded } from '../../base/random.ts';
import { refuse, type Refusal } from '../../base/refusal.ts';
import type { Register } from '../../base/register.ts';
import type { Host } from '../../shell/host.ts';
import { MAX_PUPILS } from '../../storage/hand-ins.ts';
import type { Edit } from './changes.ts';
import type { Pupil, SchoolClass } from './class.ts';
import { newId } from './kept.ts';
import { MAX_NAME, nameKey, tidyName } from './names.ts';

/** Easy to tell apart and to name, and none that a child would be teased for. */
const PICTURES = Array.from(
  '🦊🐼🐸🦁🐧🦉🐙🦋🐢🐬🦒🦓🐝🐞🐨🦔🦜🦀🦆🦘🦩🐅🐇🐈🐕🐎🐟🦚🍋🍇🚁🍎🍓🍉🍍🥕🍒🚀🚂🚲⚽🎈🎸🥁👑',
);

type Class = Pick<SchoolClass, 'pupils' | 'groups'>;
const EMPTY: Class = { pupils: [], groups: [] };

/** A group keeps the spelling that it first had. */
export const groupNamed = (groups: readonly string[], name: string): string | undefined =>
  groups.find((group) => nameKey(group) === nameKey(name));

/** Adds those whom the class does not have, so that next term's register can be given again. */
export function newPupils(
  host: Pick<Host, 'entropy'>,
  schoolClass: Class | undefined,
  given: Register['pupils'],
): Extract<Edit, { kind: 'pupil' }>[] | Refusal {
  const register = given.map(({ name, group }) => ({
    name: tidyName(name),
    group: group && tidyName(group),
  }));
  const long = register
    .flatMap(({ name, group = '' }) => [name, group])
    .find(({ length }) => length > MAX_NAME);
  if (long) return refuse('classes', 'long-line', { start: long.slice(0, 30), limit: MAX_NAME });
  const { pupils, groups: known } = schoolClass ?? EMPTY;
  const unclaimed = pupils.map(({ name }) => nameKey(name));
  const newcomers = register.filter(({ name }) => {
    const at = unclaimed.indexOf(nameKey(name));
    if (at >= 0) unclaimed.splice(at, 1);
    return at < 0;
  });
  if (pupils.length + newcomers.length > MAX_PUPILS) {
    return refuse('classes', 'too-many', { limit: MAX_PUPILS });
  }
  const random = seeded(host.entropy());
  const groups = [...known, ...newcomers.flatMap(({ group }) => group ?? [])];
  const taken = pupils.map(({ picture }) => picture);
  return newcomers.map(({ name, group }) => {
    const uses = PICTURES.map((one) => taken.filter((other) => other === one).length);
    const picture = random.pick(PICTURES.filter((_, at) => uses[at] === Math.min(...uses)));
    taken.push(picture);
    const placed = group && { group: groupNamed(groups, group) };
    return { kind: 'pupil', pupil: newId(host), name, picture, card: newId(host), ...placed };
  });
}

/** The old card ends, and the pupil's work stays theirs. */
export const newCard = (host: Pick<Host, 'entropy'>, { id }: Pupil): Edit => ({
  kind: 'pupil',
  pupil: id,
  card: newId(host),
});
