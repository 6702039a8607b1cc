import { msg, verbatim } from '../../../base/message.ts';
import { action, back, page, type Handler, type Outcome } from '../../../shell/controller.ts';
import { toMenu } from '../../../shell/navigation.ts';
import type { Session } from '../../../shell/session.ts';
import { loadClass } from '../../class/kept.ts';
import { publishedFor } from '../../class/published.ts';
import { startLesson } from '../../start-lesson.ts';
import { inRow, shortName } from '../../titles.ts';
import type { About } from '../counts.ts';
import { linkOfWork } from '../membership.ts';
import { kindOfWork } from './work.ts';

/** A card on its teacher's own device. Its work can be tried under an id that no book knows. */
export async function tryingPage(
  session: Session,
  classId: string,
  about: About,
  claim: Handler,
): Promise<Outcome> {
  const { id, name } = about.pupil;
  const today = session.today();
  const taught = await loadClass(session.player.journal, classId);
  const pupil = taught?.pupils.find((one) => one.id === id);
  const all = taught && pupil ? publishedFor(taught, pupil, today).work : [];
  const tries = all.flatMap((work) => {
    const link = { ...linkOfWork(work), assignment: { id: `trial-${work.id}`, date: work.date } };
    const [name, kind] = [verbatim(shortName(work)), kindOfWork(work)];
    // A narrow menu leaves details out, and a list is often set as practice and as a test.
    const shown = session.can.present
      ? { label: name, detail: kind }
      : { label: inRow(kind, name) };
    return work.date > today
      ? []
      : action(`try:${work.id}`, () => startLesson(session, link), { ...shown, game: work.game });
  });
  return page({
    id: 'card-trying',
    title: msg('card.of', { name }),
    blocks: [{ kind: 'text', text: msg('card.trying', { name }) }],
    choices: [
      ...tries.reverse(),
      action('thats-me', claim, { label: msg('card.lend', { name }), role: 'minor' }),
      back(toMenu, { label: msg('choice.menu') }),
    ],
  });
}
