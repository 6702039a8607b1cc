// One pupil: their year, their card, and their place in the class.
import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Outcome } from '../../../shell/controller.ts';
import { named } from '../../../shell/form.ts';
import { goBack, open, reopen } from '../../../shell/navigation.ts';
import { newCard } from '../../class/pupils.ts';
import { syncNow, type ClassRoute } from './class-page.ts';
import { groupRow } from './groups.ts';
import { askForName, confirm } from './questions.ts';
import { plainReport, reportsOn } from './reports.ts';

export const pupilPage: ClassRoute<At<'class-pupil'>> = async (opened, address) => {
  const { session, schoolClass, change } = opened;
  const pupil = schoolClass.pupils.find(({ id }) => id === address.pupil);
  if (!pupil) return goBack;
  const { id, name } = pupil;
  const reports = await reportsOn(opened, [pupil]);
  const rename = (): Outcome =>
    askForName(msg('choice.rename'), name, async (to) => {
      await change({ kind: 'pupil', pupil: id, name: to });
      return reopen;
    });
  const toCard = open({ page: 'class-cards', id: schoolClass.id, pupil: id });
  async function replaceCard(): Promise<Outcome> {
    if (pupil) await change(newCard(session.host, pupil));
    // The page of cards sends nothing, and the old card works until the server is told.
    await syncNow(session, schoolClass.id);
    session.notify(msg('pupils.card-replaced', { name }));
    return toCard;
  }
  async function remove(): Promise<Outcome> {
    await change({ kind: 'pupil', pupil: id, isRemoved: true });
    session.notify(msg('pupils.removed', { name }));
    return goBack;
  }
  const hasCards = opened.status() !== 'no-server';
  const askToReplace = (): Outcome =>
    confirm(msg('choice.new-card'), msg('pupils.new-card', { name }), replaceCard);
  return page({
    id: 'class-pupil',
    title: verbatim(pupil.label),
    blocks: session.can.present ? [{ kind: 'reports', reports }] : reports.flatMap(plainReport),
    choices: [
      hasCards &&
        action('pupil-card', toCard, {
          kind: 'class-cards',
          icon: '📇',
          role: 'minor',
        }),
      hasCards && action('new-card', askToReplace, { kind: 'retry', icon: '🔄', role: 'minor' }),
      action('rename', rename, { icon: '📛', role: 'minor' }),
      schoolClass.groups.length > 0 &&
        groupRow(opened, named('pupil-group'), pupil, schoolClass.groups),
      action('remove-pupil', remove, { kind: 'delete', icon: '🧹', role: 'minor' }),
      back(),
    ],
    isPrintable: true,
  });
};
