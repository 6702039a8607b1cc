import type { Clock } from '../base/clock.ts';
import type { Controller } from './controller.ts';
import type { FlowSnapshot, Press } from './flow-types.ts';

/*
 * A second press that comes too soon to have been aimed must not land on whatever the first one
 * brought up. So a press is dropped only if it repeats the last one and its meaning has changed in
 * between. Any other key or spot, and the same attack or pad again, gets through at once.
 */

/** Quicker than anyone reads a new screen, and slower than a double tap. */
const DOUBLE_MS = 350;
/** A key that repeats faster than this is being held. */
const HELD_MS = 70;
/** Enter is pressed from habit after a last move, and a finger on its way cannot turn back. */
const AFTER_END_MS = 500;
/** Someone who keeps on pressing for this long means it. */
const INSISTENT_MS = 1200;
/** About half a fingertip, in CSS pixels. */
const NEAR = 20;

const ENTER_OR_SPACE = /^(Enter| )$/;

interface Scene {
  /** When this changes, every control means something else. */
  readonly screen: string;
  /** When this changes, taps and the keys that act do. */
  readonly board?: string;
  /** The keys that act at once, besides Enter and Space. Typing is never held up. */
  readonly keys?: RegExp;
  readonly isOver?: boolean;
  /** A room's page, whose choices change by themselves when a round ends. */
  readonly isLive?: boolean;
}

export function sceneOf(
  { screen, trail }: FlowSnapshot,
  { live, controls }: Partial<Controller> = {},
): Scene {
  if (screen.kind === 'page') {
    const choices = screen.choices.map(({ id }) => id.replace(/^option:.*/, 'option'));
    return {
      screen: [screen.id, trail.length, ...new Set(choices)].join(),
      keys: screen.field ? /^Escape$/ : /^(.|Escape)$/u,
      isLive: !!screen.room,
    };
  }
  if (screen.kind !== 'play') return { screen: screen.kind };
  const { status, paused } = screen.match.getSnapshot();
  // A local game runs ahead of its picture while a move is saved, and a press would meet the game.
  const now = live?.current();
  const { scene, keys } =
    (now ? now.game.controls?.(now.rules.view(now.state)) : controls?.()) ?? {};
  const isOver = now ? now.record.ending !== undefined : status !== 'playing';
  return { screen: [screen.matchId, !isOver, paused].join(), board: scene, keys, isOver };
}

function isSame(a: Press, b: Press): boolean {
  if ('key' in a || 'key' in b) return 'key' in a && 'key' in b && a.key === b.key;
  return Math.hypot(a.x - b.x, a.y - b.y) <= NEAR;
}

interface PressGuard {
  /** `isLeaving` is set while an earlier choice is still being carried out. */
  admits(press: Press, scene: Scene, isLeaving: boolean): boolean;
  readonly gameEnded: () => void;
}

export function pressGuard(clock: Clock): PressGuard {
  let admitted: { press: Press; scene: Scene; at: number } | undefined;
  /** When that press last came, whether or not it was let through. */
  let lastAt = -Infinity;
  let endedAt = -Infinity;

  function isStray(press: Press, at: number, scene: Scene, isLeaving: boolean): boolean {
    const key = 'key' in press ? press.key : undefined;
    const isTooSoon = scene.isLive || (scene.isOver && ENTER_OR_SPACE.test(key ?? ''));
    if (isTooSoon && at - endedAt < AFTER_END_MS) return true;
    if (!admitted || !isSame(admitted.press, press)) return false;
    const acts =
      key === undefined ||
      [ENTER_OR_SPACE, scene.keys, admitted.scene.keys].some((keys) => keys?.test(key));
    if ('key' in press && acts && (press.held || at - lastAt < HELD_MS)) return true;
    if (at - lastAt >= DOUBLE_MS || at - admitted.at >= INSISTENT_MS) return false;
    const { screen, board } = admitted.scene;
    return screen !== scene.screen || (acts && (isLeaving || board !== scene.board));
  }

  return {
    admits(press, scene, isLeaving) {
      const at = press.at ?? clock.now();
      const isAdmitted = !isStray(press, at, scene, isLeaving);
      if (isAdmitted || !admitted || !isSame(admitted.press, press))
        admitted = { press, scene, at };
      lastAt = at;
      return isAdmitted;
    },
    gameEnded() {
      endedAt = clock.now();
    },
  };
}
