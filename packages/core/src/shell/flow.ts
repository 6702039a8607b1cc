import { localDate } from '../base/date.ts';
import { msg, type Message, type Translate } from '../base/message.ts';
import { isRefusal } from '../base/refusal.ts';
import { queue, signal } from '../base/signal.ts';
import { saveHandedOver } from '../storage/handed-over.ts';
import { openJournal } from '../storage/journal.ts';
import { memoryStore } from '../storage/memory-store.ts';
import { isDeleted, openPlayer } from '../storage/player.ts';
import { currentPlayer } from '../storage/players.ts';
import type { Trail } from './address.ts';
import { arrive, problem } from './arrive.ts';
import type { Action, Controller, Handler, Outcome } from './controller.ts';
import { service } from './hooks.ts';
import { ABILITIES, type Host } from './host.ts';
import { firstTranslator, pickLanguage } from './language.ts';
import { isNavigation, MENU, reopen } from './navigation.ts';
import { dropIfBehind } from './play/find-game.ts';
import { isClaimed, vacate } from './players/window-player.ts';
import { pressGuard, sceneOf } from './press-guard.ts';
import { refusedRows } from './refused-rows.ts';
import { follow, loadFrontPages } from './routes.ts';
import type { Flow, FlowSnapshot } from './flow-types.ts';
import type { Destination, Visit } from './visit.ts';
import type { LoadRooms, RoomPages, Session } from './session.ts';

const NO_HELP = {};

function actionOn({ draw }: Controller, id: string): Action | undefined {
  const screen = draw();
  const actions: readonly Action[] = screen.kind === 'closed' ? [] : screen.choices;
  return actions.find((choice) => choice.id === id);
}

/** Starts a visit: the welcome, the menus and the games, as one state machine for every front end. */
export async function openFlow(host: Host, visit: Visit, loadRooms?: LoadRooms): Promise<Flow> {
  let notices: readonly Message[] = [];
  let error: Message | undefined;
  let trail: Trail = [];
  let controller: Controller | undefined;
  let translation: { key: string; lang: string; t: Translate } | undefined;
  let unwatch: (() => void) | undefined;
  let leaving = 0;
  let rooms: RoomPages | undefined;
  const areas = new Set([host.medium === 'web' ? 'web' : 'cli']);
  const shown = signal<FlowSnapshot | undefined>(undefined);
  const closing: (() => Promise<void> | void)[] = [];
  const inOrder = queue();
  const guard = pressGuard(host.clock);
  const refused = refusedRows();
  const entropy = (): string => host.entropy();

  function notify(...news: readonly Message[]): void {
    notices = [...notices, ...news];
  }
  const journal = openJournal(visit.guest ? memoryStore() : host.store, notify, host.clock);
  const lastMovesSaved = saveHandedOver(journal, entropy);
  const session: Session = {
    host,
    can: ABILITIES[host.medium],
    visit,
    player: await (visit.player === undefined
      ? currentPlayer(journal, entropy)
      : openPlayer(journal, visit.player, entropy)),
    isUnasked: visit.player === undefined,
    chosenLang: visit.lang,
    openFolds: new Set(),
    entropy,
    lang: () =>
      pickLanguage(host, session.chosenLang, session.player.profile().lang, visit.suggestedLang),
    translator: () => translation?.t,
    today: () => localDate(host.clock.date()),
    notify,
    need(...wanted) {
      for (const area of wanted) areas.add(area);
    },
    preview: (outcome) => show(outcome, controller),
    redraw,
    go: (step) => act(() => step),
    onClose: (work) => void closing.push(work),
    rooms: loadRooms && (async () => (rooms ??= await loadRooms(session))),
  };

  function redraw(): void {
    if (!controller || !translation) return;
    const drawn = controller.draw();
    const screen =
      drawn.kind === 'page' ? refused.shownOn(error ? { ...drawn, error } : drawn) : drawn;
    if (controller.address) trail = [...trail.slice(0, -1), controller.address()];
    const { t, lang } = translation;
    const { muted, reading = NO_HELP } = session.player.profile();
    const direction = host.content.languages.find(({ tag }) => tag === lang)?.direction ?? 'ltr';
    shown.publish({
      screen,
      trail,
      player: session.player.id,
      t,
      lang,
      direction,
      muted,
      reading,
      notices,
    });
  }

  /** A play screen's choices and address follow its game, and a notice goes with the next move. */
  function watch({ live }: Controller): (() => void) | undefined {
    if (!live) return undefined;
    let before = live.match.getSnapshot();
    const look = (): void => {
      const frame = live.match.getSnapshot();
      const { rules, record } = live.current();
      const seen = shown.getSnapshot()?.notices ?? [];
      const acted = frame.serial !== before.serial && !rules.wakeAt;
      if (acted && seen.length > 0) notices = notices.filter((notice) => !seen.includes(notice));
      const hasEnded = frame.status !== before.status;
      if (hasEnded) guard.gameEnded();
      const here = trail.at(-1);
      const hasForked = here?.page !== 'play' || here.id !== record.id;
      if (notices !== seen || hasEnded || hasForked || frame.hasHint !== before.hasHint) redraw();
      before = frame;
    };
    const stops = [live.match.subscribe(look), live.onLateSave(look)];
    return () => stops.forEach((stop) => stop());
  }

  async function translate(): Promise<void> {
    const keyOf = (): string => [session.lang(), ...areas].join(' ');
    if (translation?.key === keyOf()) return;
    const load = (lang: string): Promise<Translate> =>
      host.content.translator(lang, [...areas], session.can.styleText);
    const isNew = translation?.lang !== session.lang();
    // More areas may be needed while these load, and the next screen then asks again.
    const wanted = [...areas];
    const t = await (isNew ? firstTranslator(session, load) : load(session.lang()));
    translation = { key: [session.lang(), ...wanted].join(' '), lang: session.lang(), t };
  }

  async function enter(next: Controller, nextTrail: Trail): Promise<void> {
    const screen = next.draw();
    if (screen.kind !== 'closed' && screen.game) areas.add(screen.game);
    await translate();
    trail = nextTrail;
    session.isUnasked = trail[0]?.page === 'welcome';
    if (!trail.some(({ page }) => page === 'play')) session.game = undefined;
    if (rooms && !trail.some((address) => 'room' in address && address.room)) await rooms.close();
    if (next !== controller) {
      unwatch?.();
      controller?.live?.match.pause('away', true);
      controller = next;
      unwatch = next.watch?.(guard.gameEnded) ?? watch(next);
    }
    next.live?.match.pause('away', false);
    redraw();
  }

  /** Shows what an action led to. A refusal is shown on `from`, where the action was taken. */
  async function show(outcome: Outcome, from?: Controller): Promise<void> {
    if (isNavigation(outcome)) {
      // The next page must find every move saved, and no game runs on while that page loads.
      controller?.live?.match.pause('away', true);
      await controller?.live?.match.settled();
    }
    const next = await follow(session, trail, outcome);
    if (!isRefusal(next.shown)) {
      const found = next.shown ?? controller;
      return found && enter(found, next.trail);
    }
    if (!from) return enter(problem(session, next.shown), [MENU, { page: 'problem' }]);
    if (from.draw().kind === 'page') error = next.shown.message;
    else notify(next.shown.message);
    return enter(from, trail);
  }

  /** Takes in what other windows have done to the player. Gives false if they have been deleted. */
  async function refresh(): Promise<boolean> {
    const { player } = session;
    if (await isDeleted(journal, player.id)) {
      await vacate(session);
      notify(msg('player.gone'));
      return false;
    }
    const wasClaimed = isClaimed(player.profile());
    await player.refresh();
    // Two windows can wait with the same nobody. The first to answer becomes that player.
    const isWaiting = trail[0]?.page === 'welcome' && !wasClaimed;
    if (isWaiting && isClaimed(player.profile())) await vacate(session);
    return true;
  }

  function act(pick: (from: Controller) => Handler | undefined, isArrival = false): Promise<void> {
    leaving++;
    return inOrder(async () => {
      const from = controller;
      const handler = from && pick(from);
      if (!handler) return;
      notices = [];
      error = undefined;
      if (isArrival) refused.forget();
      await session.game?.saved();
      const outcome = await ((await refresh()) ? handler() : arrive(session, { to: 'menu' }));
      await show(outcome, isArrival ? undefined : from);
    }).finally(() => leaving--);
  }

  async function catchUp(): Promise<void> {
    if (!(await refresh())) return show(await arrive(session, { to: 'menu' }));
    const isStale = (await dropIfBehind(session)) && controller?.live;
    return show(isStale || controller?.followsStore ? reopen : undefined, controller);
  }

  const choose = (id: string): Promise<void> =>
    act((from) => {
      const choice = actionOn(from, id);
      if (!choice) return undefined;
      if (refused.stops(choice, from.draw())) return () => undefined;
      refused.forget();
      return choice.run;
    });

  const change = (id: string, work: Handler<[row: Action]>): Promise<void> =>
    act((from) => {
      const row = actionOn(from, id);
      return row?.set && (() => work(row));
    });

  // Messages and code travel together. If they fail to, the first screen asks again and reports it.
  const game = 'game' in visit.destination ? [visit.destination.game] : [];
  host.content.translator(session.lang(), [...areas, ...game]).catch(() => undefined);
  if (visit.destination.to === 'menu') {
    loadFrontPages().catch(() => undefined);
  }
  await lastMovesSaved;
  const isThere = visit.player === undefined || (await refresh());
  await show(await arrive(session, isThere ? visit.destination : { to: 'menu' }));
  // The first screen has been drawn by now.
  const sending = service('sendWork')?.(session).catch(() => undefined);
  const getSnapshot = shown.getSnapshot as () => FlowSnapshot;
  return {
    subscribe: shown.subscribe,
    getSnapshot,
    choose,
    set: (id, value) => change(id, (row) => refused.set(row, value)),
    draft: (id, text, before) => change(id, (row) => refused.draft(row, text, before)),
    back: () => choose('back'),
    answer: (text) => act(({ answer }) => answer && (() => answer(text))),
    give: (file) => act(({ give }) => give && (() => give(file))),
    edit: (row, change, typing = {}) =>
      act(({ edit }) => {
        if (!edit) return undefined;
        const before = { notices, error };
        return async () => {
          const outcome = await edit(row, change, typing);
          // What the page says stays too, or its going would move the row under the cursor.
          if (typing.isTyping && notices.length === 0) ({ notices, error } = before);
          return outcome;
        };
      }),
    go: (destination: Destination) => act(() => () => arrive(session, destination), true),
    catchUp: () => inOrder(catchUp),
    admits: (press) => guard.admits(press, sceneOf(getSnapshot(), controller), leaving > 0),
    async share() {
      const live = controller?.live;
      if (!live) return undefined;
      await live.match.settled();
      const { gameCode, withLink } = await import('../engine/share.ts');
      const code = gameCode('game', live.current());
      if (!isRefusal(code)) return withLink(code, host.siteUrl);
      notify(code.message);
      redraw();
      return undefined;
    },
    async close() {
      session.game?.match.pause('away', true);
      await session.game?.match.settled();
      await sending;
      for (const work of closing.splice(0)) await work();
      await rooms?.close();
      await journal.close();
    },
  };
}
