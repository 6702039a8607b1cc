import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { handInCode, withLink } from '../../engine/share.ts';
import type { At } from '../../shell/address.ts';
import { action, back, page, type Outcome } from '../../shell/controller.ts';
import { goBack, open } from '../../shell/navigation.ts';
import type { Session } from '../../shell/session.ts';
import { loadLesson } from '../../storage/sources.ts';
import { attemptAt, questionsOf, tagOf } from '../progress/attempts.ts';
import { classSetting } from '../pupil/class-setting.ts';

export async function handIn(session: Session, { id }: At<'hand-in'>): Promise<Outcome> {
  const { player, host } = session;
  const source = await loadLesson(player, id);
  if (!source) return goBack;
  const questions = questionsOf(source, id);
  const attempt = await attemptAt(player, source, id);
  const done = attempt.tries.filter(Boolean).length;
  // A code holds every word, and opening it shows them.
  if (source.lesson?.test === true && done < questions.words.length) {
    const blocks = [{ kind: 'text', text: msg('hand-in.after-test') }] as const;
    return page({ id: 'hand-in', title: msg('choice.hand-in'), blocks, choices: [back()] });
  }
  const { pupil } = (await classSetting(session, id)) ?? {};
  const named = pupil && { pupil: pupil.name, pupilId: pupil.id };
  const tries = attempt.tries.map((answer) => answer && { ...answer, at: undefined });
  const code = handInCode({ ...attempt, tries, ...questions, ...named });
  if (isRefusal(code)) return code;
  const { name, isNameMadeUp } = player.profile();
  return page({
    id: 'hand-in',
    game: questions.game,
    title: name ? msg('hand-in.title', { name }) : msg('choice.hand-in'),
    blocks: [
      { kind: 'text', text: msg('hand-in.intro', { done, total: questions.words.length }) },
      { kind: 'code', ...withLink(code, host.siteUrl) },
      { kind: 'text', text: msg('hand-in.tag', { tag: `#${tagOf(attempt)}` }), style: 'note' },
    ],
    choices: [
      (!name || isNameMadeUp) && action('add-name', open({ page: 'rename' }), { icon: '📛' }),
      action('next-pupil', open({ page: 'pupil', id }), { icon: '👥' }),
      back(),
    ],
  });
}
