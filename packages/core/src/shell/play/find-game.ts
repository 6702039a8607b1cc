import { isRefusal } from '../../base/refusal.ts';
import type { RecordedGame } from '../../engine/replay.ts';
import { loadDeal, loadLatest } from '../../storage/records.ts';
import type { At } from '../address.ts';
import type { OpenGame, Session } from '../session.ts';

type GameName = Pick<At<'share'>, 'id' | 'code'>;

export const openAt = ({ game }: Session, { id }: GameName): OpenGame | undefined =>
  game?.current().record.id === id ? game : undefined;

/** Lets go of the open game if another window has taken it further, and says whether it did. */
export async function dropIfBehind(session: Session): Promise<boolean> {
  await session.game?.saved();
  const own = session.game?.current().record;
  if (!own || own.ending) return false;
  const stored = (await loadLatest(session.player, own.id))?.record;
  const isBehind = !!stored && (!!stored.ending || stored.moves.length > own.moves.length);
  if (isBehind) session.game = undefined;
  return isBehind;
}

async function lookUp(session: Session, address: GameName): Promise<RecordedGame | undefined> {
  const { id = '', code } = address;
  if (code !== undefined) {
    const shared = await (await import('../../engine/share.ts')).openCode(code);
    return !isRefusal(shared) && 'position' in shared ? shared.position : undefined;
  }
  const { player } = session;
  return (
    openAt(session, address)?.current() ?? (await loadLatest(player, id)) ?? loadDeal(player, id)
  );
}

/** The game that an address names: by its `id`, or by its `code` if it is somebody else's. */
export async function findGame(
  session: Session,
  address: GameName,
): Promise<RecordedGame | undefined> {
  const found = await lookUp(session, address);
  session.need(...(found?.game.areas ?? []));
  return found;
}
