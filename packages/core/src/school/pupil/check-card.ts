import { isRefusal } from '../../base/refusal.ts';
import type { Services } from '../../shell/feature.ts';
import { looksLikeCard } from '../postbox/looks.ts';

export const checkCard: Services['checkCard'] = async (session, given) => {
  if (!looksLikeCard(given)) return undefined;
  session.need('school', 'pupil', 'postbox');
  const { readGivenCard, openCard } = await import('./open-card.ts');
  const read = readGivenCard(session, given);
  return isRefusal(read) ? read : () => openCard(session, read);
};
