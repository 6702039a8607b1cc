// The teacher's page of cards: all of them to print, or one to send home.
import { msg, verbatim, type Message } from '../../../base/message.ts';
import { hostOf, reachOf } from '../../../base/reach.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Action, type Outcome } from '../../../shell/controller.ts';
import { goBack, open } from '../../../shell/navigation.ts';
import { addressAction, findPublicSite } from '../../../shell/public-site.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Session } from '../../../shell/session.ts';
import { loadClass } from '../../class/kept.ts';
import { inGroups } from '../../postbox/codes.ts';
import { cardsOf, type PupilCard } from '../../teacher/key.ts';

const said = (text: Message, style?: 'note' | 'warning'): Block => ({ kind: 'text', text, style });

function warningsAbout(link: string | undefined): Block[] {
  if (link === undefined || reachOf(link) === 'anywhere') return [];
  return reachOf(link) === 'device'
    ? [said(msg('cards.only-here', { address: hostOf(link) }), 'warning')]
    : [said(msg('class.only-near'), 'warning')];
}

export async function classCards(session: Session, address: At<'class-cards'>): Promise<Outcome> {
  const { host, player, can } = session;
  const taught = await loadClass(player.journal, address.id);
  if (!taught) return goBack;
  session.need('cards');
  const site = await findPublicSite(host, player);
  const all = await cardsOf(player.journal, taught, site?.url ?? host.siteUrl);
  const one = all.find(({ pupil }) => pupil.id === address.pupil);
  if (address.pupil !== undefined && !one) return goBack;

  const sendHome = ({ pupil }: PupilCard): Action =>
    action(`card:${pupil.id}`, open({ ...address, pupil: pupil.id }), {
      label: verbatim(pupil.name),
      icon: pupil.picture,
      ...(can.present && { isInBlock: true }),
    });
  const cards = (one ? [one] : all).map((card) => ({
    name: card.pupil.name,
    picture: card.pupil.picture,
    link: card.link ?? card.code,
    toType: inGroups(card.link ?? card.code),
    choice: one ? undefined : sendHome(card),
  }));
  const own = one && { name: one.pupil.name };
  return page({
    id: 'class-cards',
    title: own ? msg('card.of', own) : msg('cards.title', { name: taught.name }),
    isPrintable: can.present,
    blocks: [
      said(own ? msg('cards.send', own) : msg('cards.intro'), 'note'),
      ...warningsAbout(all[0]?.link),
      ...(can.present
        ? [{ kind: 'printed-cards', className: taught.name, cards } as const]
        : (one ? [one] : []).map(({ code, link }) => ({ kind: 'code', code, link }) as const)),
    ],
    choices: [...cards.map(({ choice }) => choice), addressAction(session, site), back()],
  });
}
