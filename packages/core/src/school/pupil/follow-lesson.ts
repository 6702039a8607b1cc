import type { Navigation } from '../../shell/navigation.ts';
import { enterGame } from '../../shell/play/enter-game.ts';
import type { FollowedLesson, Session } from '../../shell/session.ts';
import { moveBookmark } from '../../storage/bookmarks.ts';
import { pupilPost } from '../postbox/pupil.ts';
import { unpackRecording } from '../voice/recording.ts';
import { voiceOver } from '../voice/voice-over.ts';
import { courierOf, patiently } from './courier.ts';
import { isDone, isShared, workOfLesson } from './membership.ts';

/** Answers that come closer together than this travel together. */
const PAUSE_MS = 3000;

/** Sends a class's work as it is done, and gives it the teacher's voice. */
export async function followLesson(
  session: Session,
  lesson: string,
): Promise<FollowedLesson | undefined> {
  const { host, player, visit } = session;
  const found = await workOfLesson(host, player, lesson);
  if (!found) return undefined;
  const courier = courierOf(session);
  let waiting: { readonly isOver: boolean; readonly cancel: () => void } | undefined;
  async function post(): Promise<void> {
    if (!waiting) return;
    const { isOver, cancel } = waiting;
    cancel();
    waiting = undefined;
    await courier.gather(player);
    const set = isOver && (await workOfLesson(host, player, lesson))?.set;
    // It is done whether or not the pupil goes on to its results.
    if (set && isDone(set)) await moveBookmark(player, { game: set.work.game, id: lesson }, 'out');
  }
  const send = (): void => void post().then(courier.visit);

  const isSitting = found.set.work.kind === 'test' && !isDone(found.set) && !visit.unattended;
  /** A game knows only its own words, so a test that was shared with another device ends on the lesson's page. */
  async function showWhole(): Promise<Navigation | undefined> {
    const now = await workOfLesson(host, player, lesson);
    const isOnScreen = session.game?.current().record.listId === lesson;
    if (isOnScreen && now && isShared(now)) return enterGame({ page: 'lesson-done', id: lesson });
    return undefined;
  }
  function onSave(isOver: boolean, pause = isOver ? 0 : PAUSE_MS): void {
    if (isOver && isSitting) void showWhole().then((to) => to && session.go(() => to));
    if (waiting && !isOver) return;
    waiting?.cancel();
    waiting = { isOver, cancel: host.clock.after(pause, send) };
  }
  session.onClose(post);
  // The teacher sees that it has been started. A test may have ended elsewhere, with its answers
  // shown, and this device must know that before it takes another.
  onSave(false, found.set.work.kind === 'test' ? 0 : PAUSE_MS);

  const { voice } = found.set.work;
  if (!voice || visit.unattended || !host.clipPlayer) return { onSave };
  const postbox = pupilPost(host, player, found.membership.card.classId);
  const [bytes, clipPlayer] = await Promise.all([
    patiently(session, postbox.recording(voice)),
    host.clipPlayer(),
  ]);
  const recording = bytes && unpackRecording(bytes);
  return { onSave, voiceOver: recording && voiceOver(recording, clipPlayer) };
}
