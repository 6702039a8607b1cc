// What the pages of any lesson need to know of classes. It loads no more for a player who has no card.
import type { Session } from '../../shell/session.ts';
import { hasCards } from './has-cards.ts';
import type { About } from './counts.ts';

/** The player's class that set this lesson, if one did. */
export async function classSetting(
  { host, player }: Session,
  lesson: string,
): Promise<About | undefined> {
  if (!(await hasCards(player))) return undefined;
  return (await (await import('./membership.ts')).workOfLesson(host, player, lesson))?.membership;
}
