import type { Session } from './stage.ts';

const pages = {
  backup: () => import('./pages/backup.ts'),
  dailies: () => import('./pages/dailies.ts'),
  history: () => import('./pages/history.ts'),
  lists: () => import('./pages/lists.ts'),
  options: () => import('./pages/options.ts'),
  players: () => import('./pages/players.ts'),
  replay: () => import('./pages/replay.ts'),
  settings: () => import('./pages/settings.ts'),
  sharing: () => import('./pages/sharing.ts'),
  statistics: () => import('./pages/statistics.ts'),
};

/** Pages that nobody needs on the way into a game load, with their messages, when they are opened. */
export function later<Name extends keyof typeof pages>(
  session: Session,
  name: Name,
): ReturnType<(typeof pages)[Name]> {
  session.need('pages');
  return pages[name]() as ReturnType<(typeof pages)[Name]>;
}
