// Bots play a room to its podium by the real rules and words, with no server and no waiting.
import { content } from '../../packages/content/src/index.ts';
import { seeded } from '../../packages/core/src/base/random.ts';
import { decide } from '../../packages/core/src/rooms/rules/decide.ts';
import { dueAt, whatIsDue } from '../../packages/core/src/rooms/rules/pacing.ts';
import { isLastRound, roundCount } from '../../packages/core/src/rooms/rules/room.ts';
import { roomView } from '../../packages/core/src/rooms/rules/room-view.ts';
import { boardView, taskView } from '../../packages/core/src/rooms/rules/seat-views.ts';
import { admit, openRoom } from '../../packages/core/src/rooms/rules/seating.ts';
import { think, thinkOfPuzzle } from './bots.ts';

/** `skills` are by seat, after the host's. Gives the room as it ends, and how long it took. */
export async function playSeries(plan: object, skills: readonly number[], seed: string) {
  const random = seeded(seed);
  let [room, time, draws] = [undefined, 0, 0];
  const clock = { date: () => new Date(time) };
  const moment = () => ({ content, clock, time, entropy: () => `${seed} ${++draws}` });
  async function take(decision) {
    const change = await decision;
    if (change.refused) throw new Error(`${seed}: ${change.refused}`);
    room = change.room;
  }
  const whole = { game: '', options: {}, lang: 'en', rounds: 1, hostPlays: false, ...plan };
  await take(openRoom('host', { plan: whole, switches: {} }, moment()));
  for (const seat of skills.keys()) await take(admit(room, `bot ${seat}`, moment()));

  /** By seat: what each is about to do, and what they were looking at. */
  const intents = new Map();
  async function intentOf(seat: number) {
    const [task, board] = [taskView(room, seat), room.latest.boards.get(seat)];
    const sight = task ? room.latest.turn : board;
    const { level } = room.latest;
    const known = intents.get(seat);
    if (known && known.sight === sight && known.level === level) return known;
    const seen = boardView(room, seat);
    const round = roundCount(room);
    if (!task && (!seen || seen.winners || seen.waitsFor)) return { sight, level, at: Infinity };
    const { ms, ...act } = await (task
      ? thinkOfPuzzle(task, random)
      : think(seen, skills[seat - 1], random));
    const command = task
      ? { type: 'set', round, level: task.level, ...act }
      : { type: 'play', round, id: `${++draws}`, at: seen.at + ms, ...act };
    return { sight, level, seat, command, at: time + ms };
  }

  while (!room.latest?.isOver || !isLastRound(room)) {
    if (room.latest?.isOver !== false && dueAt(room) === Infinity) {
      await take(decide(room, 0, { type: 'start', round: roundCount(room) + 1 }, moment()));
    }
    let next = { at: dueAt(room) };
    for (let seat = 1; seat <= skills.length; seat++) {
      const intent = await intentOf(seat);
      intents.set(seat, intent);
      if (intent.at < next.at) next = intent;
    }
    time = next.at;
    await take(
      next.command ? decide(room, next.seat, next.command, moment()) : whatIsDue(room, moment()),
    );
  }
  return { room, view: roomView(room, () => true, time), minutes: time / 60_000 };
}
