// What every page of a class has in common: it opens from the device at once, and the postbox is
// asked while it is on screen.
import { msg } from '../../../base/message.ts';
import { isRefusal } from '../../../base/refusal.ts';
import type { Controller, Handler, Outcome } from '../../../shell/controller.ts';
import { goBack, isNavigation, reopen } from '../../../shell/navigation.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Route, Session } from '../../../shell/session.ts';
import type { Edit } from '../../class/changes.ts';
import type { SchoolClass } from '../../class/class.ts';
import { classFolder, edit, loadClass } from '../../class/kept.ts';
import { keepSyncing } from '../../postbox/keep-syncing.ts';
import { statusRefusal, type Status } from '../../postbox/status.ts';

const EVERY_MS = 15_000;

export interface OpenClass {
  readonly session: Session;
  readonly schoolClass: SchoolClass;
  readonly change: (...edits: Edit[]) => Promise<void>;
  /** What the postbox last said, on this visit. */
  readonly status: () => Status | undefined;
}

export type ClassRoute<At> = Handler<[open: OpenClass, address: At]>;

const answers = new WeakMap<Session, Map<string, Status>>();

/** Also keeps the answer for the pages that follow. */
export async function syncNow(session: Session, id: string, passphrase?: string): Promise<Status> {
  // Offline, the site may lack this script.
  const post = await import('../sync.ts').catch(() => undefined);
  const status =
    (await post?.syncClass(session.host, session.player.journal, id, { passphrase })) ?? 'away';
  answers.set(session, new Map(answers.get(session)).set(id, status));
  return status;
}

function statusLine(status?: Status): Block {
  if (status === undefined || status === 'ok' || status === 'no-server') {
    return { kind: 'text', text: msg(`book.post.${status ?? 'asking'}`), style: 'note' };
  }
  return { kind: 'text', text: statusRefusal(status).message, style: 'warning' };
}

/** It changes with all that a page of results shows, whichever window or device changed it. */
const stateOf = ({ player }: Session, id: string): Promise<(string | undefined)[]> =>
  Promise.all(
    ['log', 'marks', 'unmatched', 'problems'].map((name) =>
      player.journal.read(`${classFolder(id)}/${name}`),
    ),
  );

const isPage = (outcome: Outcome): outcome is Controller =>
  !!outcome && !isNavigation(outcome) && !isRefusal(outcome);

/** A page that `follows` the postbox says how things stand with it, and shows what comes. */
export const ofClass =
  <At extends { readonly id: string }>(route: ClassRoute<At>, follows?: 'follows'): Route<At> =>
  async (session, address) => {
    const { host, player, can } = session;
    const { id } = address;
    const status = (): Status | undefined => answers.get(session)?.get(id);
    // Line mode prints a page once, so there the page waits.
    if (!can.draw) await syncNow(session, id);
    const [schoolClass, shown] = await Promise.all([
      loadClass(player.journal, id),
      follows && stateOf(session, id),
    ]);
    if (!schoolClass) return goBack;
    const change = (...edits: Edit[]): Promise<void> => edit(host, player.journal, id, edits);
    // The last page's sync may end while this page is being made.
    const before = status();
    const found = await route({ session, schoolClass, change, status }, address);
    if (!isPage(found)) return found;

    // “Up to date” is said only of a sync that began after this page's changes.
    let said = before === 'ok' && can.draw ? undefined : before;
    function watch(): () => void {
      let isShown = true;
      async function sync(): Promise<Status> {
        said = await syncNow(session, id);
        const now = shown && (await stateOf(session, id));
        // What any page offers depends on whether there is a server.
        const isNews = said !== (before ?? 'ok') && (!!follows || said === 'no-server');
        const isStale = isNews || now?.some((text, at) => text !== shown?.[at]);
        if (isStale) void session.go(() => (isShown ? reopen : undefined));
        else if (isShown && follows) session.redraw();
        return said;
      }
      const syncing = keepSyncing(host.clock, sync, EVERY_MS);
      return () => {
        isShown = false;
        syncing.stop();
      };
    }
    return {
      ...found,
      watch: can.draw ? watch : undefined,
      draw() {
        const screen = found.draw();
        if (!follows || screen.kind !== 'page') return screen;
        if (said === 'no-server' && screen.id !== 'class-book') return screen;
        return { ...screen, blocks: [statusLine(said), ...screen.blocks] };
      },
    };
  };
