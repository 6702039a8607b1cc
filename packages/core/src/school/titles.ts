// What an assignment is called, wherever two might be taken for each other.
import { msg, verbatim, type Message } from '../base/message.ts';
import { LIST_GAME, TEST_GAME } from '../engine/catalogue.ts';
import type { Questions } from '../engine/hand-in.ts';
import type { ClassLink } from '../engine/share.ts';
import type { ClassWork } from './class/post.ts';

type Named = Pick<Questions, 'list' | 'game' | 'level' | 'assignment'>;

/** Sets the parts that there are side by side. */
export const inRow = (first: Message, ...others: readonly (Message | undefined)[]): Message =>
  others.reduce<Message>((a, b) => (b ? msg('assignment.parts', { a, b }) : a), first);

/** A section's name, without that of its list. */
export const shortName = ({ list }: Pick<ClassLink, 'list'>): string =>
  list.name.replace(/^.+? – (?=.)/, '');

function activityOf({ game, level }: Pick<Named, 'game' | 'level'>): Message {
  if (game !== LIST_GAME && game !== TEST_GAME) return verbatim(game);
  const title = msg(`games.${game}.title`);
  return level ? msg('assignment.level', { game: title, level }) : title;
}

/** The list, and whom it was set for. */
export function titleOf({ list, assignment }: Named): Message {
  return inRow(verbatim(list), assignment?.label ? verbatim(assignment.label) : undefined);
}

/** The activity, and where and when it was set. */
export function detailOf(named: Omit<Named, 'list'>): Message {
  const { date, number, isLive } = named.assignment ?? {};
  if (date === undefined) return activityOf(named);
  const copy = number === undefined ? undefined : msg('assignment.number', { number });
  return inRow(
    activityOf(named),
    isLive ? msg('assignment.live') : undefined,
    verbatim(date),
    copy,
  );
}

/** For a pupil, beside the list's name. */
export function assignmentDetail({ game = LIST_GAME, options, assignment }: ClassLink): Message {
  const label = assignment?.label ? verbatim(assignment.label) : undefined;
  return inRow(detailOf({ game, level: options.level?.toString(), assignment }), label);
}

/** For a teacher. */
export const kindOf = ({ isLive, retestOf, kind }: ClassWork): Message =>
  msg(isLive ? 'work.live' : retestOf ? 'work.retest' : `work.${kind}`);
