import { msg, verbatim } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { LIST_GAME } from '../../engine/catalogue.ts';
import { openCode, type ClassLink } from '../../engine/share.ts';
import type { At } from '../../shell/address.ts';
import { action, back, page, type Action, type Outcome } from '../../shell/controller.ts';
import { goBack } from '../../shell/navigation.ts';
import { playerAction, takeName, type Answered } from '../../shell/players/ask-name.ts';
import { enrol, everyone, switchTo } from '../../shell/players/window-player.ts';
import type { Session } from '../../shell/session.ts';
import { toPegs } from '../pupil/ask-who.ts';
import { classSetting } from '../pupil/class-setting.ts';
import { linkOfLesson, stageOf, startLesson } from '../start-lesson.ts';
import { assignmentDetail } from '../titles.ts';

/** From a link's `code`, or for the next pupil, from the last one's lesson. */
async function lessonAt(
  { player }: Session,
  { code, id = '' }: At<'pupil'>,
): Promise<ClassLink | undefined> {
  if (code === undefined) return linkOfLesson(player, id);
  const shared = await openCode(code);
  return !isRefusal(shared) && shared.kind === 'lesson' ? shared : undefined;
}

export async function askWho(session: Session, address: At<'pupil'>): Promise<Outcome> {
  // A class's work is one pupil's own, and the next has theirs on the first page.
  if (address.id && (await classSetting(session, address.id))) return toPegs;
  const lesson = await lessonAt(session, address);
  if (!lesson) return goBack;
  const { list, game } = lesson;

  const then: Answered = {
    known: (player) => switchTo(session, player).then(() => startLesson(session, lesson)),
    async newcomer(name) {
      const player = await enrol(session, name);
      return isRefusal(player) ? player : startLesson(session, lesson);
    },
  };
  const known: Action[] = [];
  for (const player of await everyone(session)) {
    const stage = await stageOf(player, lesson);
    const detail = stage && msg(`who.${stage}`);
    known.push(playerAction(player, then.known, { icon: '🙂', role: 'minor', detail }));
  }
  return page({
    id: 'pupil',
    game: game ?? LIST_GAME,
    title: msg('players.title'),
    isQuestion: true,
    blocks: [
      { kind: 'heading', text: verbatim(list.name) },
      { kind: 'text', text: assignmentDetail(lesson), style: 'note' },
    ],
    field: { kind: 'text', label: msg('pupil.name') },
    choices: [...known, action('skip-name', () => then.newcomer(''), { role: 'minor' }), back()],
    answer: (typed) => takeName(session, typed, then),
  });
}
