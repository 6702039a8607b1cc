import { stamp } from '../../engine/deal.ts';
import type { Origin } from '../../engine/record.ts';
import { opening, type Position } from '../../engine/replay.ts';
import { gameCode, openCode, resultLines, withLink } from '../../engine/share.ts';
import { msg } from '../../base/message.ts';
import { loadRecord, playedOut, saveRecord } from '../../storage/records.ts';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { play } from '../play.ts';
import { back, door, page, type Go, type Session, type Stage, type WayIn } from '../stage.ts';
import { lesson } from './lesson.ts';

type Kind = 'challenge' | 'game';

export function share(session: Session, position: Position, goBack: Go, chosen?: Kind): Stage {
  const { ending, moves } = position.record;
  // Mid-game, people mostly want to carry on elsewhere. Otherwise they want a friend to try.
  const kind = chosen ?? (ending || moves.length === 0 ? 'challenge' : 'game');
  const names = { challenge: 'challenge', game: ending ? 'finished' : 'progress' };
  return page({
    id: 'share',
    game: position.game.id,
    title: msg('choice.share'),
    blocks: [
      ...(ending ? [{ kind: 'copy', lines: resultLines(position) } as const] : []),
      { kind: 'text', text: msg(`share.${names[kind]}`) },
      { kind: 'code', ...withLink(gameCode(kind, position), session.host.siteUrl) },
    ],
    choices: [
      ...(['challenge', 'game'] as const).map((other) =>
        door(`share-${names[other]}`, () => share(session, position, goBack, other), {
          role: other === kind ? 'current' : undefined,
        }),
      ),
      back(goBack),
    ],
  });
}

/** A friend's word stays a friend's word, and a daily that moves to another device stays a daily. */
function originOf(kind: Kind, origin: Origin): Origin {
  return origin.kind === 'friend' || (origin.kind === 'daily' && kind === 'game')
    ? origin
    : { kind: 'code' };
}

async function takeUp(session: Session, kind: Kind, position: Position): Promise<Stage> {
  const { game } = position;
  const { player, host, visit } = session;
  const record = { ...position.record, origin: originOf(kind, position.record.origin) };
  if (kind === 'challenge') return play(session, opening(game, { ...record, ...stamp(host) }));
  // A finished game is only watched, so it is never stored.
  if (record.ending) {
    return visit.unattended
      ? play(session, position)
      : session.to.replay(position, () => session.to.menu());
  }
  const finished = await playedOut(player, record);
  if (finished) return play(session, finished);
  // If this device has played further than the code, the longer game wins.
  const { id } = await saveRecord(player, { ...record, played: host.clock.date().getTime() });
  return play(session, (await loadRecord(player, 'unfinished', id)) ?? { ...position, record });
}

export async function byCode(session: Session, code: string): Promise<WayIn | Refusal> {
  const shared = await openCode(code);
  if (isRefusal(shared)) return shared;
  if (shared.kind === 'lesson') return { anonymous: true, go: () => lesson(session, shared) };
  return { go: () => takeUp(session, shared.kind, shared.position) };
}

export function askForCode(session: Session, goBack: Go): Stage {
  return page({
    id: 'open-code',
    title: msg('choice.open-code'),
    field: { kind: 'long', label: msg('share.paste') },
    choices: [back(goBack)],
    async answer(code) {
      const way = await byCode(session, code);
      return isRefusal(way) ? way : way.go();
    },
  });
}
