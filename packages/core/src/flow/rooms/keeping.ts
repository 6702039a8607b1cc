// What stays on the device after a room: a player's rounds, and a teacher's grid.
import * as v from 'valibot';
import { isRefusal } from '../../base/refusal.ts';
import { handInSchema } from '../../engine/hand-in.ts';
import { recordSchema } from '../../engine/record.ts';
import type { Link } from '../../room/link.ts';
import type { News } from '../../room/protocol.ts';
import { gridIdOf, keepHandIn } from '../../storage/hand-ins.ts';
import { matchSaver } from '../../storage/match-saver.ts';
import type { Player } from '../../storage/player.ts';
import type { Session } from '../session.ts';
import { nameOf } from './status.ts';

/** Saves the player's game in a finished round, if they had one. False if the server did not say. */
export async function keepRound(
  player: Player,
  link: Link,
  round: number,
): Promise<{ id?: string } | false> {
  const answer = await link.send({ type: 'record', round });
  if (isRefusal(answer)) return false;
  const { record } = answer;
  return v.is(recordSchema, record) ? { id: await matchSaver(player)(record) } : {};
}

/** Gives the id of the grid that they went into. */
export async function keepHandIns(
  session: Session,
  handIns: NonNullable<News['handIns']>,
): Promise<string | undefined> {
  const { host, player } = session;
  const t = await host.content.translator(session.lang(), ['room']);
  let gridId: string | undefined;
  for (const { handIn, ...pupil } of handIns) {
    if (!v.is(handInSchema, handIn)) continue;
    await keepHandIn(
      player.journal,
      { ...handIn, pupil: pupil.name ?? t(nameOf(pupil)) },
      host.clock.date(),
    );
    gridId = gridIdOf(handIn);
  }
  return gridId;
}
