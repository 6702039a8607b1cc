import { features, gameIds, loadGame } from '../engine/catalogue.ts';
import type { Game } from '../engine/game.ts';
import { SHELL_PAGES } from './address.ts';
import type { Address, PageTable, Trail, UncheckedAddress } from './address.ts';
import type { Handler, Outcome } from './controller.ts';
import type { Routes } from './feature.ts';
import type * as FrontPages from './front-pages.ts';
import { goBack, isNavigation, MENU, type Navigation } from './navigation.ts';
import { giveUp, play } from './play/play.ts';
import type { Route, Session } from './session.ts';

/** For a page about the game that its address names. */
const ofGame =
  <At extends { readonly game: string }>(
    route: Handler<[session: Session, game: Game, address: At]>,
  ): Route<At> =>
  async (session, address) => {
    if (!gameIds().includes(address.game)) return goBack;
    session.need(address.game);
    return route(session, await loadGame(address.game), address);
  };

/** What nobody needs on the way into a game loads when it is first opened. */
const later =
  <Module>(load: () => Promise<Module>, areas = ['pages']) =>
  <At>(pick: (module: Module) => Route<At>): Route<At> =>
  async (session, address) => {
    session.need(...areas);
    return pick(await load())(session, address);
  };

export const loadFrontPages = (): Promise<typeof FrontPages> => import('./front-pages.ts');

const front = later(loadFrontPages, []);
const backup = later(() => import('./players/backup.ts'));
const dailies = later(() => import('./progress/dailies-page.ts'));
const languages = later(() => import('./players/languages.ts'));
const options = later(() => import('./play/options.ts'));
const players = later(() => import('./players/players.ts'));
const sharing = later(() => import('./play/sharing.ts'));
const statistics = later(() => import('./progress/statistics-page.ts'));

const SHELL_ROUTES: Routes<typeof SHELL_PAGES> = {
  welcome: front((module) => module.welcome),
  menu: front((module) => module.menu),
  exit: front((module) => module.confirmExit),
  // It is shown by the arrival that failed, and cannot be opened again.
  problem: () => goBack,
  lobby: front((module) => ofGame(module.lobby)),
  ask: front((module) => ofGame(module.ask)),
  secret: later(() => import('./play/secret.ts'))((module) => ofGame(module.secret)),
  options: options((module) => ofGame(module.options)),
  'word-language': languages((module) => ofGame(module.wordLanguages)),
  caution: options((module) => ofGame(module.caution)),
  rules: front((module) => ofGame(module.rules)),
  play: ofGame(play),
  'give-up': ofGame(giveUp),
  replay: later(() => import('./play/replay.ts'))((module) => module.replay),
  share: sharing((module) => module.share),
  'open-code': sharing((module) => module.askForCode),
  'whose-daily': sharing((module) => module.whoseDaily),
  dailies: dailies((module) => module.dailies),
  'daily-date': dailies((module) => module.askDate),
  stats: statistics((module) => module.statistics),
  'game-stats': statistics((module) => ofGame(module.gameStatistics)),
  history: later(() => import('./progress/history.ts'))((module) => module.history),
  album: later(() => import('./progress/album.ts'))((module) => module.stickerAlbum),
  settings: later(() => import('./players/settings.ts'))((module) => module.settings),
  language: languages((module) => module.languages),
  players: players((module) => module.players),
  'add-player': players((module) => module.addPlayer),
  rename: players((module) => module.rename),
  'delete-player': players((module) => module.confirmDelete),
  'erase-players': players((module) => module.confirmErase),
  export: backup((module) => module.exportPage),
  import: backup((module) => module.importPage),
  'keep-safe': backup((module) => module.keepSafe),
};

const featureWith = (page: string) => features.find(({ pages = {} }) => Object.hasOwn(pages, page));

/** Whether this names a page, with every parameter that the page needs. */
function isAddress(given: UncheckedAddress): boolean {
  const { page = '' } = given;
  const pages: PageTable = featureWith(page)?.pages ?? SHELL_PAGES;
  const names = Object.hasOwn(pages, page) ? pages[page] : undefined;
  return !!names?.every((name) => name.endsWith('?') || typeof given[name] === 'string');
}

export const checkTrail = (given: readonly UncheckedAddress[]): Trail =>
  given.filter(isAddress) as Address[];

/** Opens an address afresh, from what is stored. */
async function openPage(session: Session, address: Address): Promise<Outcome> {
  const feature = featureWith(address.page);
  if (feature) session.need('pages', ...(feature.areas ?? []));
  const routes: object = (await feature?.routes?.())?.routes ?? SHELL_ROUTES;
  // Each table of routes is typed by its own pages, and this one has the address's.
  return (routes as Record<Address['page'], Route<Address>>)[address.page](session, address);
}

/** Follows a navigation, and any that its page answers with, until something is to be shown. */
export async function follow(
  session: Session,
  trail: Trail,
  outcome: Outcome,
): Promise<{ trail: Trail; shown: Exclude<Outcome, Navigation> }> {
  if (!isNavigation(outcome)) return { trail, shown: outcome };
  const next = outcome.navigate(trail);
  const address = next.at(-1) ?? MENU;
  return follow(session, next.length > 0 ? next : [MENU], await openPage(session, address));
}
