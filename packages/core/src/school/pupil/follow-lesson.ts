import type { FollowedLesson, Session } from '../../shell/session.ts';
import { pupilPost } from '../postbox/pupil.ts';
import { unpackRecording } from '../voice/recording.ts';
import { voiceOver } from '../voice/voice-over.ts';
import { courierOf, patiently } from './courier.ts';
import { workOfLesson } from './membership.ts';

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
  let cancel: (() => void) | undefined;
  function onSave(isOver: boolean): void {
    if (cancel && !isOver) return;
    cancel?.();
    cancel = host.clock.after(isOver ? 0 : PAUSE_MS, () => {
      cancel = undefined;
      void courier.gather(player).then(courier.visit);
    });
  }
  session.onClose(() => cancel?.());
  // The teacher sees that it has been started.
  onSave(false);

  const { voice } = found.set.work;
  if (!voice || visit.unattended || !host.clipPlayer) return { onSave };
  const post = pupilPost(host, player, found.membership.card.classId);
  const [bytes, clipPlayer] = await Promise.all([
    patiently(session, post.recording(voice)),
    host.clipPlayer(),
  ]);
  const recording = bytes && unpackRecording(bytes);
  return { onSave, voiceOver: recording && voiceOver(recording, clipPlayer) };
}
