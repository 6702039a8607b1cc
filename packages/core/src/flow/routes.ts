import { gameIds, loadGame } from '../catalogue.ts';
import type { Game } from '../engine/game.ts';
import type { Handler, Outcome } from './controller.ts';
import { goBack, isAboutRooms, isNavigation, MENU, type Navigation } from './navigation.ts';
import { ask, lobby, secret } from './pages/lobby.ts';
import { confirmExit, menu } from './pages/menu.ts';
import { giveUp, play } from './pages/play.ts';
import { rules } from './pages/rules.ts';
import { welcome } from './pages/welcome.ts';
import type { Address, Trail } from './screen.ts';
import type { Route, Session } from './session.ts';

/** For a page about the game that its address names. */
const ofGame =
  (route: Handler<[session: Session, game: Game, address: Address]>): Route =>
  async (session, address) => {
    const { game = '' } = address;
    if (!gameIds().includes(game)) return goBack;
    session.need(game);
    return route(session, await loadGame(game), address);
  };

/** What nobody needs on the way into a game loads when it is first opened. */
const later =
  <Module>(load: () => Promise<Module>) =>
  (pick: (module: Module) => Route): Route =>
  async (session, address) => {
    session.need('pages');
    return pick(await load())(session, address);
  };

/** Legend's own pages speak of the ladder, whose messages the classic game does without. */
const ofLegend = (route: Parameters<typeof ofGame>[0]): Route =>
  ofGame((session, game, address) => {
    session.need('legend-ladder');
    return game.id === 'legend' ? route(session, game, address) : goBack;
  });

const backup = later(() => import('./pages/backup.ts'));
const dailies = later(() => import('./pages/dailies.ts'));
const languages = later(() => import('./pages/languages.ts'));
const ladder = later(() => import('./pages/legend-ladder.ts'));
const trophies = later(() => import('./pages/legend-trophies.ts'));
const lists = later(() => import('./pages/lists.ts'));
const classLink = later(() => import('./pages/class-link.ts'));
const classResults = later(() => import('./pages/class-results.ts'));
const listRows = later(() => import('./pages/list-rows.ts'));
const preview = later(() => import('./pages/preview.ts'));
const pupil = later(() => import('./pages/pupil.ts'));
const options = later(() => import('./pages/options.ts'));
const players = later(() => import('./pages/players.ts'));
const settings = later(() => import('./pages/settings.ts'));
const sharing = later(() => import('./pages/sharing.ts'));
const statistics = later(() => import('./pages/statistics.ts'));

const room: Route = async (session, address) =>
  session.rooms ? (await session.rooms()).open(address) : goBack;

/** Every page but those of rooms, by the `page` of its address. */
const ROUTES = new Map<string, Route>(
  Object.entries({
    welcome,
    menu,
    exit: confirmExit,
    lobby: ofGame(lobby),
    ask: ofGame(ask),
    secret: ofGame(secret),
    rules: ofGame(rules),
    play: ofGame(play),
    'give-up': ofGame(giveUp),
    options: options((module) => ofGame(module.options)),
    caution: options((module) => ofGame(module.caution)),
    replay: later(() => import('./pages/replay.ts'))((module) => module.replay),
    share: sharing((module) => module.share),
    'open-code': sharing((module) => module.askForCode),
    'whose-daily': sharing((module) => module.whoseDaily),
    dailies: dailies((module) => module.dailies),
    'daily-date': dailies((module) => module.askDate),
    stats: statistics((module) => module.statistics),
    'game-stats': statistics((module) => ofGame(module.gameStatistics)),
    ladder: ladder((module) => ofLegend(module.ladder)),
    ranks: ladder((module) => ofLegend(module.ranks)),
    badges: trophies((module) => ofLegend(module.badges)),
    bestiary: trophies((module) => ofLegend(module.bestiary)),
    history: later(() => import('./pages/history.ts'))((module) => module.history),
    lists: lists((module) => module.lists),
    'add-list': lists((module) => module.addList),
    list: lists((module) => module.keptList),
    'delete-list': lists((module) => module.confirmDelete),
    'list-preview': preview((module) => module.preview),
    'mend-list': preview((module) => module.mend),
    'list-encoding': preview((module) => module.askEncoding),
    'list-sheet': preview((module) => module.askSheet),
    'word-column': preview((module) => module.askWordColumn),
    'clue-column': preview((module) => module.askClueColumn),
    'list-title': preview((module) => module.rename),
    'list-name': preview((module) => module.keepAs),
    'list-rows': listRows((module) => module.rows),
    'list-row': listRows((module) => module.row),
    'class-link': classLink((module) => module.classLink),
    whiteboard: classLink((module) => module.whiteboard),
    worksheet: classLink((module) => module.worksheet),
    pupil: pupil((module) => module.askWho),
    'hand-in': pupil((module) => module.handIn),
    'class-results': classResults((module) => module.classResults),
    'class-grid': classResults((module) => module.grid),
    'grid-csv': classResults((module) => module.csv),
    'delete-grid': classResults((module) => module.confirmDelete),
    'lesson-done': later(() => import('./pages/lesson-results.ts'))((module) => module.results),
    settings: settings((module) => module.settings),
    language: languages((module) => module.languages),
    'word-language': languages((module) => ofGame(module.wordLanguages)),
    album: later(() => import('./pages/album.ts'))((module) => module.stickerAlbum),
    players: players((module) => module.players),
    'add-player': players((module) => module.addPlayer),
    rename: players((module) => module.rename),
    'delete-player': players((module) => module.confirmDelete),
    export: backup((module) => module.exportPage),
    import: backup((module) => module.importPage),
    'keep-safe': backup((module) => module.keepSafe),
  }),
);

/** Follows a navigation, and any that its page answers with, until something is to be shown. */
export async function follow(
  session: Session,
  trail: Trail,
  outcome: Outcome,
): Promise<{ trail: Trail; shown: Exclude<Outcome, Navigation> }> {
  if (!isNavigation(outcome)) return { trail, shown: outcome };
  const next = outcome.navigate(trail);
  const address = next.at(-1) ?? MENU;
  const route =
    ROUTES.get(address.page) ?? (isAboutRooms(address) ? room : (): Navigation => goBack);
  return follow(session, next.length > 0 ? next : [MENU], await route(session, address));
}
