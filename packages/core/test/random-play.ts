import type { Game } from '../src/engine/game.ts';
import { deal } from '../src/engine/deal.ts';
import { startMatch } from '../src/match/match.ts';
import type { Options } from '../src/engine/options.ts';
import { seeded } from '../src/base/random.ts';
import { testHost } from './host.ts';

/** The defaults, and then each option's every value in turn. */
export function variations(game: Game): Options[] {
  const changed = game.options.flatMap((spec) => {
    const values = { choice: spec.values, number: spec.offered, flag: [true] }[spec.kind] ?? [];
    return values
      .filter((value) => value !== spec.default)
      .map((value) => ({ [spec.name]: value }));
  });
  return [{}, ...changed];
}

/** Plays random legal moves through a real match, and keeps every record that it saved. */
export async function playRandomly(game: Game, options: Options, seed: string, host = testHost()) {
  const { dealt: position } = await deal({ game, options, seed, lang: 'en' }, host);
  const saves = [];
  const live = startMatch(position, {
    ...host,
    async save(record) {
      saves.push({ record, state: live.current().state, turn: live.current().turn });
      return record.id;
    },
  });
  const { match } = live;
  const random = seeded(seed);
  const frames = [match.getSnapshot()];
  match.subscribe(() => frames.push(match.getSnapshot()));
  await match.settled();
  for (let turn = 0; turn < 3000 && match.getSnapshot().status === 'playing'; turn++) {
    const { moves } = match.getSnapshot();
    if (moves.length > 0) await match.play(random.pick(moves).move);
    host.clock.advance(1 + random.below(700));
    await match.settled();
  }
  return { opening: position, end: live.current(), match, saves, frames };
}
