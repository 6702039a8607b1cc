import { msg, verbatim } from '../../../base/message.ts';
import { isRefusal } from '../../../base/refusal.ts';
import type { At } from '../../../shell/address.ts';
import { back, page } from '../../../shell/controller.ts';
import { goBack } from '../../../shell/navigation.ts';
import { addressAction, findPublicSite } from '../../../shell/public-site.ts';
import type { Block } from '../../../shell/blocks.ts';
import { linkOf } from '../../assign.ts';
import { assignmentOf } from '../../class/post.ts';
import { dayNames } from '../../days.ts';
import type { ClassRoute } from './class-page.ts';
import { detailOfWork } from './wording.ts';

/** For a class with no server, or a pupil with no card. */
export const workLink: ClassRoute<At<'work-link'>> = async ({ session, schoolClass }, address) => {
  const work = schoolClass.work.find(({ id }) => id === address.work);
  if (!work) return goBack;
  const site = await findPublicSite(session.host, session.player);
  const made = linkOf(assignmentOf(work), site?.url ?? session.host.siteUrl);
  if (isRefusal(made)) return made;
  return page({
    id: 'work-link',
    title: verbatim(work.list.name),
    blocks: [
      { kind: 'text', text: detailOfWork(work, session.today(), dayNames(session)) },
      ...made.warnings.map((text): Block => ({ kind: 'text', text, style: 'warning' })),
      { kind: 'code', code: made.code, link: made.link },
      { kind: 'text', text: msg('work.link'), style: 'note' },
    ],
    choices: [addressAction(session, site), back()],
  });
};
