import * as v from 'valibot';
import { parseJson } from '../base/json.ts';
import { FORMAT } from '../engine/record.ts';
import type { RecordedGame } from '../engine/replay.ts';
import type { Player } from './player.ts';
import { loadKey } from './records.ts';

/**
 * What `describe` makes of every finished game. The index called `name` only saves reading the
 * records: it is checked against the folder each time, and whatever it lacks or has wrong is read afresh.
 */
export async function describeFinished<Row>(
  player: Player,
  name: string,
  schema: v.GenericSchema<unknown, Row>,
  describe: (game: RecordedGame) => Row,
): Promise<Row[]> {
  const { journal, folder } = player;
  const index = v.safeParse(
    v.object({ format: v.literal(FORMAT), rows: v.array(v.tuple([v.string(), schema])) }),
    parseJson((await journal.read(`${folder}/${name}`)) ?? ''),
  );
  const known = new Map(index.success ? index.output.rows : []);
  const rows: [string, Row][] = [];
  let learnt = false;
  for (const file of await journal.list(`${folder}/finished`)) {
    const version = `${file.name} ${file.stamp}`;
    let row = known.get(version);
    if (!row) {
      const game = await loadKey(player, `${folder}/finished/${file.name}`);
      if (!game?.record.ending) continue;
      row = describe(game);
      learnt = true;
    }
    rows.push([version, row]);
  }
  if (learnt || rows.length !== known.size) await player.put(name, { format: FORMAT, rows });
  return rows.map(([, row]) => row);
}
