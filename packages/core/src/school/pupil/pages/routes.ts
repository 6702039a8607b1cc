import type { At } from '../../../shell/address.ts';
import type { Outcome } from '../../../shell/controller.ts';
import type { Session } from '../../../shell/session.ts';
import { cardPage } from './card.ts';
import { confirmLeave, myClass, testReady } from './my-class.ts';
import { pegsPage } from './pegs.ts';

export const routes = {
  card: cardPage,
  pupils: pegsPage,
  'my-class': myClass,
  'leave-class': confirmLeave,
  'test-ready': testReady,
  'class-cards': async (session: Session, address: At<'class-cards'>): Promise<Outcome> =>
    (await import('./class-cards.ts')).classCards(session, address),
  record: async (session: Session, address: At<'record'>): Promise<Outcome> =>
    (await import('../../voice/record-page.ts')).recordPage(session, address),
};
