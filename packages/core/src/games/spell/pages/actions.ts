// The ways into Spelling's own pages, which load only when they are opened.
import { msg } from '../../../base/message.ts';
import type { GameRecord } from '../../../engine/record.ts';
import { action, type Action } from '../../../shell/controller.ts';
import { MENU, type Navigation } from '../../../shell/navigation.ts';
import type { Choice } from '../../../shell/choice.ts';
import type { Session } from '../../../shell/session.ts';

const toMeadow: Navigation = { navigate: () => [MENU, { page: 'meadow' }] };

export const meadowAction = (more?: Partial<Choice>): Action =>
  action('meadow', toMeadow, { label: msg('places.path'), icon: '🌼', ...more });

/** A game on the path leads to what it has grown, and any other with no slip to something harder. */
export function afterSpelling(record: GameRecord, session: Session): Action[] {
  if (record.game !== 'spell' || record.lesson || record.room) return [];
  if (record.options.path) return [meadowAction({ isOnward: true })];
  if (record.ending?.score !== 0) return [];
  const run = async () => (await import('./harder.ts')).playHarder(session, record);
  return [action('harder', run, { label: msg('spell.harder'), icon: '🧗', isOnward: true })];
}
