import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { gameCode, resultLines, withLink } from '../../engine/share.ts';
import type { At } from '../address.ts';
import { action, back, page, type Controller, type Outcome } from '../controller.ts';
import { goBack, replaceWith } from '../navigation.ts';
import type { Session } from '../session.ts';
import { findGame } from './find-game.ts';
import { borrowed, checkCode, takeUp } from './open-code.ts';
import { playDaily } from './start-game.ts';

const KINDS = ['challenge', 'game'] as const;

export async function share(session: Session, address: At<'share'>): Promise<Outcome> {
  const found = await findGame(session, address);
  if (!found) return goBack;
  const { ending, moves } = found.record;
  // Mid-game, people mostly want to carry on elsewhere. Otherwise they want a friend to try.
  const usual = ending || moves.length === 0 ? 'challenge' : 'game';
  const kind = KINDS.find((known) => known === address.kind) ?? usual;
  const names = { challenge: 'challenge', game: ending ? 'finished' : 'progress' } as const;
  const code = gameCode(kind, found);
  return page({
    id: 'share',
    game: found.game.id,
    title: msg('choice.share'),
    blocks: [
      ...(ending ? [{ kind: 'copy', lines: resultLines(found) } as const] : []),
      ...(isRefusal(code)
        ? ([{ kind: 'text', text: code.message, style: 'warning' }] as const)
        : ([
            { kind: 'text', text: msg(`share.${names[kind]}`) },
            { kind: 'code', ...withLink(code, session.host.siteUrl) },
          ] as const)),
    ],
    choices: [
      ...KINDS.map((other) =>
        action(`share-${names[other]}`, replaceWith({ ...address, kind: other }), {
          role: other === kind ? 'current' : undefined,
        }),
      ),
      back(),
    ],
  });
}

export function askForCode(session: Session): Controller {
  // The camera's messages are there.
  session.need('school');
  return page({
    id: 'open-code',
    title: msg('choice.open-code'),
    field: { kind: 'long', label: msg('share.paste'), canScan: true },
    choices: [back()],
    async answer(typed) {
      const code = await checkCode(session, typed);
      return isRefusal(code) ? code : code.open();
    },
  });
}

/** A daily that moves to another device stays the player's attempt. A friend's must not become it. */
export async function whoseDaily(session: Session, address: At<'whose-daily'>): Promise<Outcome> {
  const found = await findGame(session, address);
  if (found?.record.origin.kind !== 'daily') return goBack;
  const { game } = found;
  const { origin } = found.record;
  const own = { game, date: origin.date, options: { mode: origin.name } };
  const detail = (id: string): { detail: ReturnType<typeof msg> } => ({
    detail: msg(`choice.${id}.detail`),
  });
  return page({
    id: 'whose-daily',
    game: game.id,
    title: msg('whose-daily.title'),
    isQuestion: true,
    blocks: [{ kind: 'text', text: msg('whose-daily.text', { date: origin.date }) }],
    choices: [
      action('their-daily', () => takeUp(session, found, borrowed(origin)), detail('their-daily')),
      action('my-daily', () => takeUp(session, found, origin), detail('my-daily')),
      action('own-daily-first', () => playDaily(session, own)),
      back(),
    ],
  });
}
