// Typed lines in a room, where things happen while the player is not typing.
import type { Flow, LiveRoom, Refusal, RoomStatus } from '@parlour/core';
import { complain, print } from '../kit/text/print.ts';
import type { ReadLine } from '../shell/lines/input.ts';
import type { Reply } from '../shell/lines/turn.ts';

export function roomOnScreen(flow: Flow): LiveRoom | undefined {
  const { screen } = flow.getSnapshot();
  return screen.kind === 'closed' ? undefined : screen.room;
}

function until(room: LiveRoom, isMet: (status: RoomStatus) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const stop = room.subscribe(check);
    function check(): void {
      if (!isMet(room.getSnapshot())) return;
      stop();
      resolve();
    }
    check();
  });
}

async function standings(flow: Flow, room: LiveRoom): Promise<string[]> {
  const { sentences } = await import('./players.ts');
  const { t } = flow.getSnapshot();
  const { players, summary } = room.getSnapshot();
  return [...summary.map((part) => t(part)), ...sentences({ players }, t)];
}

/** Where players take turns, a round can be on with nothing for this one to do. */
function isAwaited(now: RoomStatus, first: RoomStatus): boolean {
  const { mode, stage, players, isYourTurn, isHost, isPodium } = now;
  if (mode !== 'turns' && mode !== 'party') return stage === 'playing';
  // No turn comes after the podium, or before the next round if that is for this host to start.
  if (mode === 'party' ? isPodium : isHost ? stage === 'results' : isPodium && !first.isPodium)
    return true;
  return players.some(({ isYou }) => isYou) ? isYourTurn : stage === 'playing';
}

async function waitForRound(room: LiveRoom): Promise<Refusal | undefined> {
  await room.look();
  const first = room.getSnapshot();
  await until(room, (now) => now.hasEnded || isAwaited(now, first));
  return room.look();
}

/** Carries out a line if it is one of a room's commands. */
export async function roomTurn(
  flow: Flow,
  room: LiveRoom,
  line: string,
): Promise<Reply | undefined> {
  const [, typed = '', argument = ''] = /^\s*\/(\S+)\s*(.*)$/s.exec(line) ?? [];
  const name = typed.toLowerCase();
  const own = name === 'wait' ? waitForRound(room) : name === 'players' ? room.look() : undefined;
  const pending = own ?? room.command(name, argument.trim());
  if (!pending) return undefined;
  const refusal = await pending;
  if (refusal) return { lines: [flow.getSnapshot().t(refusal.message)], refused: refusal.refused };
  return {
    lines: ['wait', 'set', 'start', 'strike', 'end', 'late', 'leave'].includes(name)
      ? []
      : await standings(flow, room),
  };
}

/** Differs whenever there is something new to say. Who comes and goes is left to `/players`. */
function momentOf(flow: Flow): string {
  const { screen } = flow.getSnapshot();
  if (screen.kind === 'play') return `${screen.matchId} ${screen.match.getSnapshot().serial}`;
  return screen.kind === 'page' ? screen.id : screen.kind;
}

/** A move that waits for the server would otherwise wait in silence. */
function tellTrouble(flow: Flow): void {
  let room: LiveRoom | undefined;
  let stop: (() => void) | undefined;
  let wasAway = false;
  function tell(): void {
    const { trouble, hasEnded } = room?.getSnapshot() ?? {};
    if (trouble && !hasEnded && !wasAway) complain(flow.getSnapshot().t(trouble));
    wasAway = !!trouble;
  }
  function follow(): void {
    if (room === roomOnScreen(flow)) return;
    stop?.();
    room = roomOnScreen(flow);
    stop = room?.subscribe(tell);
  }
  flow.subscribe(follow);
  follow();
}

/** Reads lines as usual, but takes a room's commands itself, and gives nothing when the screen has moved on. */
export function listening(flow: Flow, ask: ReadLine): ReadLine {
  let asking: ReturnType<ReadLine> | undefined;
  tellTrouble(flow);

  async function next(): Promise<string | undefined> {
    const { screen } = flow.getSnapshot();
    const before = momentOf(flow);
    const stops: (() => void)[] = [];
    const movedOn = new Promise<false>((resolve) => {
      const check = (): void => (momentOf(flow) === before ? undefined : resolve(false));
      stops.push(flow.subscribe(check));
      if (screen.kind === 'play' && screen.room) stops.push(screen.match.subscribe(check));
    });
    const line = await Promise.race([movedOn, (asking ??= ask())]);
    stops.forEach((stop) => stop());
    if (line === false) return undefined;
    asking = undefined;
    const room = roomOnScreen(flow);
    const reply = room && line !== undefined ? await roomTurn(flow, room, line) : undefined;
    if (!reply) return line;
    print(...reply.lines);
    return momentOf(flow) === before ? next() : undefined;
  }
  return next;
}
