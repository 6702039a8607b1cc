// A link to a list, for pupils who are in no class here. Only “Make the link” sets it.
import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { MAX_LABEL } from '../../engine/assignment.ts';
import { loadGame } from '../../engine/catalogue.ts';
import type { Options, OptionSpec } from '../../engine/options.ts';
import {
  activityRow,
  classOptions,
  classSpecs,
  savedActivity,
  savedSettings,
  saveSettings,
  usualActivity,
} from '../../lists/activities.ts';
import { findList, findWhole } from '../../lists/find-list.ts';
import type { At } from '../../shell/address.ts';
import { action, back, page, type Outcome, link } from '../../shell/controller.ts';
import { folded, named, textRow } from '../../shell/form.ts';
import { goBack, open, reopen, replaceWith } from '../../shell/navigation.ts';
import { isRare, optionRows, withValue } from '../../shell/play/option-rows.ts';
import type { Session } from '../../shell/session.ts';
import { draftAssignment, linkOf, readLabel, setAssignment } from '../assign.ts';
import { allSetWork } from '../overview.ts';
import { workAction } from './assignment.ts';
import { toSetForm } from './into-class.ts';

/** The page of hand-ins has them all. */
const MOST_EARLIER = 3;

export async function classLink(session: Session, address: At<'class-link'>): Promise<Outcome> {
  const { host, player } = session;
  const list = await findList(session, address);
  const read = readLabel(address.label);
  if (!list || isRefusal(read)) return goBack;
  // With a class, its form is the way to set a list, and this page is asked for from there.
  const forClass = address.label === undefined && (await toSetForm(session, address.id));
  if (forClass) return forClass;
  const hasClass = (await player.journal.list('classes')).length > 0;
  const game = await loadGame(
    savedActivity(session, usualActivity(await findWhole(session, address))),
  );
  session.need(game.id, 'classes');
  const plan = { list, game, options: savedSettings(session, game), ...read };
  const trial = linkOf(draftAssignment(host, plan));
  const earlier = (await allSetWork(player.journal))
    .filter(({ assignment }) => assignment?.list.name === list.name)
    .slice(0, MOST_EARLIER);

  const save = (changes: Options): Promise<Outcome> =>
    saveSettings(session, changes).then(() => reopen);
  async function make(): Promise<Outcome> {
    const made = await setAssignment(host, player.journal, plan);
    return isRefusal(made) ? made : open({ page: 'assignment', id: made.assignment.id });
  }
  function saveLabel(typed: string): Outcome {
    const given = readLabel(typed);
    return isRefusal(given) ? given : replaceWith({ ...address, label: given.label ?? '' });
  }
  const specs = classSpecs(game);
  const form = {
    game,
    options: plan.options,
    usual: classOptions(game, {}),
    save: ({ name }: OptionSpec, value?: Options[string]) =>
      save(withValue(plan.options, name, value)),
  };
  return page({
    id: 'class-link',
    title: msg('choice.class-link'),
    blocks: [
      isRefusal(trial)
        ? { kind: 'text', text: trial.message, style: 'warning' }
        : { kind: 'text', text: msg('class.plan', { name: list.name }) },
    ],
    choices: [
      activityRow(game, (activity) => save({ activity })),
      ...optionRows(
        session,
        form,
        specs.filter((spec) => !isRare(spec)),
      ),
      textRow(
        named('class-label', { detail: msg('class.label') }),
        { value: read.label ?? '', maxLength: MAX_LABEL },
        saveLabel,
      ),
      ...folded(session, 'class-link', optionRows(session, form, specs.filter(isRare))),
      !isRefusal(trial) && action('make-link', make, { icon: '🔗', role: 'primary' }),
      ...earlier.map((work) => workAction(work, 'link')),
      !hasClass && link('new-class', { icon: '🏫', role: 'minor', detail: msg('set.no-class') }),
      link('class-results', { icon: '📋', role: 'minor' }),
      back(),
    ],
  });
}
