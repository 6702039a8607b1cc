import type { Navigation } from '../../shell/navigation.ts';
import { everyone } from '../../shell/players/window-player.ts';
import type { Session } from '../../shell/session.ts';
import { hasCards } from './has-cards.ts';

export const toPegs: Navigation = { navigate: () => [{ page: 'pupils' }] };

/** A new window starts with the device's last player, but a pupil's work is not for whoever is next. */
export async function mustAskWho(session: Session): Promise<boolean> {
  const { isUnasked, visit, player } = session;
  if (!isUnasked || visit.unattended || !(await hasCards(player))) return false;
  return (await everyone(session)).length > 1;
}
