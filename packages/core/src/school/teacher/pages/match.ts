// Saying whose each hand-in is, where it came with a typed name.
import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { selectRow } from '../../../shell/form.ts';
import { goBack, replaceWith } from '../../../shell/navigation.ts';
import { handInsOf } from '../../../storage/hand-ins.ts';
import { fileGrid, matchesOf, unmatched, type Match } from '../../book/filing.ts';
import { tagOf } from '../../progress/attempts.ts';
import { detailOf, inRow, titleOf } from '../../titles.ts';
import type { ClassRoute } from './class-page.ts';

const hasCard = ({ handIn }: Match): boolean => handIn.pupilId !== undefined;

export const matchPage: ClassRoute<At<'class-match'>> = async (
  { session, schoolClass },
  { id, grid },
) => {
  const { host, player } = session;
  const matches = await matchesOf(
    player.journal,
    schoolClass,
    await handInsOf(player.journal, grid),
  );
  const questions = matches[0]?.handIn;
  if (!questions) {
    await unmatched.change(player.journal, id, (all) => all.filter((one) => one.grid !== grid));
    return goBack;
  }
  const options = [
    { value: '', label: msg('match.nobody') },
    ...schoolClass.pupils.map((pupil) => ({ value: pupil.id, label: verbatim(pupil.label) })),
  ];
  const file = (said: ReadonlyMap<string, string | undefined>): ReturnType<typeof fileGrid> =>
    fileGrid(host, player.journal, schoolClass, grid, said);

  function row({ handIn, pupil: value = '' }: Match): Action {
    const tries = handIn.tries.flatMap((tried) => tried ?? []);
    const score = { right: tries.filter(({ right }) => right).length, tried: tries.length };
    const about = {
      id: `match:${handIn.id}`,
      label: handIn.pupil ? verbatim(handIn.pupil) : msg('pupil.unnamed'),
      detail: inRow(msg('grid.score', score), verbatim(`#${tagOf(handIn)}`)),
    };
    return selectRow(about, { value, options }, async (pupil) => {
      await file(new Map([[handIn.id, pupil === '' ? undefined : pupil]]));
    });
  }
  async function finish(): Promise<Outcome> {
    const work = await file(new Map(matches.map(({ handIn, pupil }) => [handIn.id, pupil])));
    const next = work ? replaceWith({ page: 'class-work', id, work: work.id }) : goBack;
    return {
      navigate: (trail) => (trail.at(-2)?.page === 'class-work' ? goBack : next).navigate(trail),
    };
  }
  return page({
    id: 'class-match',
    title: msg('match.title', { name: schoolClass.name }),
    blocks: [
      { kind: 'text', text: inRow(titleOf(questions), detailOf(questions)) },
      { kind: 'text', text: msg('match.intro'), style: 'note' },
    ],
    choices: [
      ...[...matches.filter((one) => !hasCard(one)), ...matches.filter(hasCard)].map(row),
      action('file-grid', finish, { kind: 'grid', role: 'primary' }),
      back(),
    ],
  });
};
