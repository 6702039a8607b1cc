import { localDate } from '../base/date.ts';
import type { Host } from '../host.ts';
import type { Message, Translate } from '../base/message.ts';
import { pickLanguage } from './language.ts';
import { memoryStore } from '../storage/memory-store.ts';
import { currentPlayer } from '../storage/profile.ts';
import { openVault } from '../storage/vault.ts';
import { isRefusal } from '../base/refusal.ts';
import { queue, signal } from '../base/signal.ts';
import { routes } from './routes.ts';
import type { Flow, FlowSnapshot, Visit } from './screen.ts';
import type { Door, Go, Session, Stage } from './stage.ts';

/** Starts a visit: the welcome, the menus and the games, as one state machine for every front end. */
export async function openFlow(host: Host, visit: Visit): Promise<Flow> {
  let notices: readonly Message[] = [];
  let error: Message | undefined;
  let stage: Stage | undefined;
  let voice: { key: string; lang: string; t: Translate } | undefined;
  let unwatch: (() => void) | undefined;
  const areas = new Set([host.medium === 'web' ? 'web' : 'cli']);
  const shown = signal<FlowSnapshot | undefined>(undefined);
  const inOrder = queue();

  const vault = openVault(visit.guest ? memoryStore() : host.store, (warning) => {
    notices = [...notices, warning];
  });
  const session: Session = {
    host,
    visit,
    to: routes(() => session),
    player: await currentPlayer(vault, () => host.entropy()),
    chosenLang: visit.lang,
    comforts: {},
    lang: () => pickLanguage(host, session.chosenLang, session.player.profile().lang),
    translator: () => voice?.t,
    today: () => localDate(host.clock.date()),
    notify(...news) {
      notices = [...notices, ...news];
    },
    need(...wanted) {
      for (const area of wanted) areas.add(area);
    },
    preview: enter,
    redraw,
  };

  function redraw(): void {
    if (!stage || !voice) return;
    const drawn = stage.draw();
    const screen = drawn.kind === 'page' && error ? { ...drawn, error } : drawn;
    const { muted } = session.player.profile();
    shown.publish({ screen, t: voice.t, lang: voice.lang, muted, notices });
  }

  /** A play screen's choices follow its game, and a notice goes with the next move after it. */
  function watch({ live }: Stage): (() => void) | undefined {
    let before = live?.match.getSnapshot();
    return live?.match.subscribe(() => {
      const frame = live.match.getSnapshot();
      const seen = shown.getSnapshot()?.notices ?? [];
      const acted = frame.serial !== before?.serial && !live.position().rules.wakeAt;
      if (acted && seen.length > 0) notices = notices.filter((notice) => !seen.includes(notice));
      if (notices !== seen || frame.status !== before?.status || frame.hasHint !== before.hasHint)
        redraw();
      before = frame;
    });
  }

  async function enter(next: Stage): Promise<void> {
    const screen = next.draw();
    if (screen.kind !== 'closed' && screen.game) areas.add(screen.game);
    const lang = session.lang();
    const key = [lang, ...areas].join(' ');
    if (voice?.key !== key)
      voice = { key, lang, t: await host.content.translator(lang, [...areas]) };
    if (next !== stage) {
      unwatch?.();
      stage?.live?.match.pause('away', true);
      stage = next;
      next.live?.match.pause('away', false);
      unwatch = watch(next);
    }
    redraw();
  }

  function act(pick: (from: Stage) => Go | undefined): Promise<void> {
    return inOrder(async () => {
      const from = stage;
      const go = from && pick(from);
      if (!go) return;
      notices = [];
      error = undefined;
      const result = await go();
      if (!isRefusal(result)) return enter(result ?? from);
      if (from.draw().kind === 'page') error = result.message;
      else session.notify(result.message);
      return enter(from);
    });
  }

  function choose(id: string): Promise<void> {
    return act((from) => {
      const screen = from.draw();
      return screen.kind === 'closed'
        ? undefined
        : (screen.choices as readonly Door[]).find((door) => door.id === id)?.go;
    });
  }

  // The messages travel while the game does. If they fail to, `enter` asks again and reports it.
  const game = 'game' in visit.destination ? [visit.destination.game] : [];
  host.content.translator(session.lang(), [...areas, ...game]).catch(() => undefined);
  await enter(await session.to.arrive(visit.destination));
  return {
    subscribe: shown.subscribe,
    // The first stage has been drawn by now.
    getSnapshot: shown.getSnapshot as () => FlowSnapshot,
    choose,
    back: () => choose('back'),
    answer: (text) => act(({ answer }) => answer && (() => answer(text))),
    give: (file) => act(({ give }) => give && (() => give(file))),
    go: (destination) => act(() => () => session.to.arrive(destination)),
    async share() {
      const live = stage?.live;
      if (!live) return undefined;
      await live.match.settled();
      const { gameCode, withLink } = await import('../engine/share.ts');
      return withLink(gameCode('game', live.position()), host.siteUrl);
    },
    async close() {
      stage?.live?.match.pause('away', true);
      await stage?.live?.match.settled();
    },
  };
}
