// The form for setting work. It opens at the likeliest list, week and day, so one more tap sets it.
import { isDate } from '../../../base/date.ts';
import { msg, verbatim } from '../../../base/message.ts';
import { refuse } from '../../../base/refusal.ts';
import { loadGame, TEST_GAME } from '../../../engine/catalogue.ts';
import type { Options, OptionSpec } from '../../../engine/options.ts';
import {
  activityRow,
  classOptions,
  classSpecs,
  savedActivity,
  savedSettings,
  saveSettings,
} from '../../../lists/activities.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, link, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { folded, named, numberRow, selectRow, textRow } from '../../../shell/form.ts';
import { open, reopen, replaceWith } from '../../../shell/navigation.ts';
import { optionRows, withValue } from '../../../shell/play/option-rows.ts';
import type { Session } from '../../../shell/session.ts';
import { allClasses } from '../../class/kept.ts';
import { inRow } from '../../titles.ts';
import type { ClassRoute } from './class-page.ts';
import { keptId, playLive, setIt } from './set-actions.ts';
import { planAt, type SetPlan } from './set-plan.ts';

const WORDS_SHOWN = 30;

/** The activity and its settings, which a test has no choice of. */
async function practiceRows(session: Session): Promise<Action[]> {
  const game = await loadGame(savedActivity(session, TEST_GAME));
  session.need(game.id);
  const options = savedSettings(session, game);
  const save = (changes: Options): Promise<Outcome> =>
    saveSettings(session, changes).then(() => reopen);
  const form = {
    ...{ game, options, usual: classOptions(game, {}) },
    save: ({ name }: OptionSpec, value?: Options[string]) => save(withValue(options, name, value)),
  };
  const specs = classSpecs(game).filter(({ name, kind }) => name !== 'test' && kind !== 'language');
  const activity = activityRow(game, (chosen) => save({ activity: chosen }));
  return [{ ...activity, isChanged: game.id !== TEST_GAME }, ...optionRows(session, form, specs)];
}

/** Every section of every list in one row, so that changing both is one choice. */
function listRow(
  { lists, chosen, whole }: SetPlan,
  save: (list: string, section: string) => Outcome,
): Action {
  const options = lists.flatMap(({ id, list: { name, sections = [] } }) => {
    const detail = verbatim(name);
    if (sections.length === 0) return { value: `${id}/`, label: detail };
    return [
      { value: `${id}/`, label: inRow(detail, msg('set.all')), detail },
      ...sections.map(({ name }) => ({ value: `${id}/${name}`, label: verbatim(name), detail })),
    ];
  });
  const value = `${chosen.id}/${whole.section ?? ''}`;
  return selectRow(named('set-list'), { value, options, isGrouped: true }, (picked) => {
    const at = picked.indexOf('/');
    return save(picked.slice(0, at), picked.slice(at + 1));
  });
}

export const dateRow = (
  id: 'work-opens' | 'work-due',
  value: string,
  save: (date: string) => Promise<Outcome> | Outcome,
): Action =>
  textRow(named(id), { value, isDate: true }, (date) =>
    isDate(date) ? save(date) : refuse('classes', 'date', { date }),
  );

export const setForm: ClassRoute<At<'class-set'>> = async (opened, address) => {
  const { session, schoolClass } = opened;
  const plan = await planAt(opened, address);
  if (!plan) return replaceWith({ page: 'add-list' });
  const { chosen, ahead, weeks, group = '', opens, due } = plan;
  const to = (change: Partial<At<'class-set'>>): Outcome => replaceWith({ ...address, ...change });
  const plain = (value: string, name = value) => ({ value, label: verbatim(name) });
  const others = await allClasses(session.player.journal);
  const words = (ahead[0]?.words ?? []).map(({ word }) => word);
  const shown = [...words.slice(0, WORDS_SHOWN), ...(words.length > WORDS_SHOWN ? ['…'] : [])];
  const sample = verbatim(shown.join(', '));
  const groups = [
    { value: '', label: msg('set.everybody') },
    ...schoolClass.groups.map((one) => plain(one)),
  ];
  const opensRow = dateRow('work-opens', opens, (date) => to({ opens: date, due: undefined }));
  const justALink = async (): Promise<Outcome> =>
    open({ page: 'class-link', id: await keptId(opened, plan), label: '' });

  return page({
    id: 'class-set',
    title: msg('set.title', { name: schoolClass.name }),
    // A terminal shows a row's detail, and so the list's name, only under the cursor.
    blocks: [
      {
        kind: 'text',
        text: session.can.present ? sample : inRow(verbatim(chosen.list.name), sample),
      },
    ],
    choices: [
      action('set-practice', () => setIt(opened, plan, 'practice'), {
        ...{ kind: 'practise', icon: '🎯', role: 'primary' },
        detail: msg('set.practice'),
      }),
      {
        ...action('set-test', () => setIt(opened, plan, 'test'), { detail: msg('set.test') }),
        ...{ kind: 'take-test', icon: '🐝', usesForm: true },
      },
      others.length > 1 &&
        selectRow(
          named('class-label'),
          { value: schoolClass.id, options: others.map(({ id, name }) => plain(id, name)) },
          (id) => to({ id, group: undefined }),
        ),
      groups.length > 1 &&
        selectRow(named('set-for'), { value: group, options: groups }, (one) => to({ group: one })),
      listRow(plan, (list, section) =>
        to({ list, section, ...(list !== chosen.id && { weeks: undefined }) }),
      ),
      ahead.length > 1 &&
        numberRow(
          named('set-weeks', { detail: msg('set.weeks') }),
          { value: weeks, min: 1, max: ahead.length },
          (count) => to({ weeks: `${count}` }),
        ),
      weeks > 1 && opensRow,
      dateRow('work-due', due, (date) =>
        date < opens ? refuse('classes', 'due-early') : to({ due: date }),
      ),
      ...folded(session, 'class-set', [
        weeks === 1 && { ...opensRow, isChanged: opens !== session.today() },
        ...(await practiceRows(session)),
      ]),
      link('add-list', { icon: '📝', role: 'minor' }),
      session.rooms &&
        action('list-room', () => playLive(opened, plan), { icon: '🏁', role: 'minor' }),
      action('just-a-link', justALink, { kind: 'class-link', icon: '🔗', role: 'minor' }),
      back(),
    ],
  });
};
