import { arrive } from './arrive.ts';
import { begin, lobby } from './lobby.ts';
import { menu } from './menu.ts';
import type { Routes, Session, Stage } from './stage.ts';

/** The map of the flow. What nobody needs on the way into a game loads when it is first opened. */
export function routes(session: () => Session): Routes {
  const later =
    <Input extends unknown[], Result = Stage>(
      load: () => Promise<(session: Session, ...input: Input) => Promise<Result> | Result>,
    ) =>
    async (...input: Input): Promise<Result> => {
      session().need('pages');
      return (await load())(session(), ...input);
    };

  return {
    arrive: (destination) => arrive(session(), destination),
    menu: () => menu(session()),
    lobby: (order) => lobby(session(), order),
    begin: (order) => begin(session(), order),
    options: later(async () => (await import('./pages/options.ts')).options),
    settings: later(async () => (await import('./pages/settings.ts')).settings),
    languages: later(async () => (await import('./pages/settings.ts')).languages),
    export: later(async () => (await import('./pages/backup.ts')).exportPage),
    import: later(async () => (await import('./pages/backup.ts')).importPage),
    players: later(async () => (await import('./pages/players.ts')).players),
    dailies: later(async () => (await import('./pages/dailies.ts')).dailies),
    statistics: later(async () => (await import('./pages/statistics.ts')).statistics),
    history: later(async () => (await import('./pages/history.ts')).history),
    replay: later(async () => (await import('./pages/replay.ts')).replay),
    share: later(async () => (await import('./pages/sharing.ts')).share),
    askForCode: later(async () => (await import('./pages/sharing.ts')).askForCode),
    byCode: later(async () => (await import('./pages/sharing.ts')).byCode),
    lists: later(async () => (await import('./pages/lists.ts')).lists),
    byList: later(async () => (await import('./pages/lists.ts')).byList),
  };
}
