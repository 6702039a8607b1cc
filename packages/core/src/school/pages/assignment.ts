// An assignment that has been set: its link, as often as it is wanted.
import { localDate } from '../../base/date.ts';
import { msg, type Message } from '../../base/message.ts';
import { reachOf } from '../../base/reach.ts';
import { isRefusal } from '../../base/refusal.ts';
import type { Assignment } from '../../engine/assignment.ts';
import { loadGame } from '../../engine/catalogue.ts';
import { ACTIVITIES, classSpecs } from '../../lists/activities.ts';
import type { At } from '../../shell/address.ts';
import { action, back, page, type Action, type Outcome, link } from '../../shell/controller.ts';
import { goBack, open } from '../../shell/navigation.ts';
import { changedOptions } from '../../shell/play/option-rows.ts';
import { addressAction, findPublicSite } from '../../shell/public-site.ts';
import type { Block } from '../../shell/blocks.ts';
import type { Session } from '../../shell/session.ts';
import { gridIdOf, handInsOf } from '../../storage/hand-ins.ts';
import { linkOf, questionsOfAssignment } from '../assign.ts';
import { deleteAssignment, loadAssignment } from '../kept-assignments.ts';
import type { SetWork } from '../overview.ts';
import { detailOf, inRow, titleOf } from '../titles.ts';

/** A line in a list of assignments, which leads to its grid or its link. */
export function workAction(work: SetWork, to: 'grid' | 'link'): Action {
  const { gridId, questions, assignment, pupils = 0, changed } = work;
  const handedIn = questions.assignment
    ? undefined
    : msg('grid.received', { date: localDate(new Date(changed)) });
  const count = pupils > 0 ? msg('grid.pupils', { count: pupils }) : msg('grid.empty');
  const address: At<'class-grid' | 'assignment'> =
    to === 'link' && assignment
      ? { page: 'assignment', id: assignment.id }
      : { page: 'class-grid', id: gridId };
  const kind = to === 'grid' ? 'grid' : 'assignment';
  return {
    id: `${kind}:${address.id}`,
    kind,
    label: titleOf(questions),
    detail: inRow(detailOf(questions), handedIn, count),
    icon: to === 'grid' ? '📋' : '🔗',
    run: () => open(address),
  };
}

const said = (text: Message, style?: 'note' | 'warning'): Block => ({ kind: 'text', text, style });

async function settingsOf(
  session: Session,
  assignment: Assignment,
  isLevelSaid: boolean,
): Promise<Message | undefined> {
  if (!ACTIVITIES.includes(assignment.game)) return undefined;
  const game = await loadGame(assignment.game);
  session.need(game.id);
  const specs = classSpecs(game).filter(({ name }) => !(isLevelSaid && name === 'level'));
  return changedOptions(session, game, assignment.options, specs);
}

export async function assignmentPage(
  session: Session,
  address: At<'assignment'>,
): Promise<Outcome> {
  const { journal } = session.player;
  const assignment = await loadAssignment(journal, address.id);
  if (!assignment) return goBack;
  const site = await findPublicSite(session.host, session.player);
  const made = linkOf(assignment, site?.url ?? session.host.siteUrl);
  if (isRefusal(made)) return made;
  const questions = questionsOfAssignment(assignment);
  const hasGrid = (await handInsOf(journal, gridIdOf(questions))).length > 0;
  const isNear = made.link !== undefined && reachOf(made.link) === 'network';
  const settings = await settingsOf(session, assignment, questions.level !== undefined);
  return page({
    id: 'assignment',
    title: titleOf(questions),
    blocks: [
      said(detailOf(questions)),
      ...(settings ? [said(settings)] : []),
      ...made.warnings.map((text) => said(text, 'warning')),
      { kind: 'code', code: made.code, link: made.link },
      said(msg('class.intro', { name: assignment.list.name }), 'note'),
      ...(isNear ? [said(msg('class.only-near'), 'note')] : []),
    ],
    choices: [
      link('class-results', { icon: '📋', role: 'minor' }),
      addressAction(session, site),
      // While there are results, the link stays with them.
      !hasGrid &&
        action('delete-link', open({ ...address, page: 'delete-link' }), {
          icon: '🧹',
          role: 'minor',
        }),
      back(),
    ],
  });
}

export async function confirmDelete(session: Session, { id }: At<'delete-link'>): Promise<Outcome> {
  const { journal } = session.player;
  const assignment = await loadAssignment(journal, id);
  if (!assignment) return goBack;
  const questions = questionsOfAssignment(assignment);
  const name = inRow(titleOf(questions), detailOf(questions));
  const remove = (): Promise<Outcome> => deleteAssignment(journal, id).then(() => goBack);
  return page({
    id: 'confirm',
    title: msg('choice.delete-link'),
    blocks: [said(msg('class.delete-link', { name }), 'warning')],
    choices: [back(), action('delete', remove, { role: 'danger' })],
  });
}
