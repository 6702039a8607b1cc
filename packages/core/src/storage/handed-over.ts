// A save reads before it writes, which takes a browser several turns. So that a move can be drawn at
// once, a copy of its record is handed to the store unread, and stays until the real save is done.
import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { parseJson } from '../base/json.ts';
import { recordSchema, type GameRecord } from '../engine/record.ts';
import type { Journal } from './journal.ts';
import { matchSaver } from './match-saver.ts';
import { openPlayer, type Player } from './player.ts';
import { playerIdSchema } from './players.ts';
import { recordKey } from './records.ts';

/** Copying a longer game would take longer than its save, which writes only the latest moves. */
const MOST_MOVES = 1000;

const copySchema = v.object({ player: playerIdSchema, record: recordSchema });

/** It has the topic of the record's save, so it waits for as long as that fails. */
function dropCopy(player: Player, record: GameRecord, key: string, text: string): Promise<void> {
  return player.journal.write({
    topic: recordKey(player, 'unfinished', record.id),
    run: (store) => Promise.resolve(store.copies?.drop(key, text)),
  });
}

export interface QuickSaver {
  /** Whether the record is now safe, even if the window closes. */
  readonly handOver: (record: GameRecord) => boolean;
  readonly save: ReturnType<typeof matchSaver>;
}

/** `name` is the match's own, as two windows may be playing one game. */
export function quickSaver(player: Player, name: string, saver: QuickSaver['save']): QuickSaver {
  const key = digest(name);
  let latest: { readonly record: GameRecord; readonly text: string } | undefined;
  return {
    handOver(record) {
      const { copies } = player.journal;
      if (!copies || record.moves.length > MOST_MOVES) return false;
      const text = JSON.stringify({ player: player.id, record });
      if (!copies.put(key, text)) return false;
      latest = { record, text };
      return true;
    },
    async save(record) {
      const id = await saver(record);
      const copy = latest;
      if (copy?.record.moves === record.moves && copy.record.hints === record.hints) {
        latest = undefined;
        void dropCopy(player, record, key, copy.text);
      }
      return id;
    },
  };
}

/** Saves what windows handed over and were closed before they could save. A second save changes nothing. */
export async function saveHandedOver(journal: Journal, entropy: () => string): Promise<void> {
  for (const [key, text] of journal.copies?.all() ?? []) {
    const copy = parseJson(text);
    if (!v.is(copySchema, copy)) continue;
    const player = await openPlayer(journal, copy.player, entropy);
    await matchSaver(player)(copy.record);
    await dropCopy(player, copy.record, key, text);
  }
}
