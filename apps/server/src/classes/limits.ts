// How much may be asked of the classes. A school shares one address, so a teacher or a card that is known
// is counted by itself, and one pupil's flood is nobody else's trouble.
import type { Trouble, Visitor } from '@parlour/core/postbox-server';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { CheckHost } from '../http/host-key.ts';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function limitVisitors(checkHost: CheckHost): (address: string) => Visitor {
  const limit = (points: number, duration: number) => new RateLimiterMemory({ points, duration });
  const known = limit(1, 14 * DAY);
  const bySender = limit(600, MINUTE);
  const strangersAnAddress = limit(6000, MINUTE);
  const classesAnAddress = limit(200, HOUR);
  const classesInAll = limit(5000, HOUR);
  const bytesAnAddress = limit(1e9, HOUR);

  const isWithin = async (limiter: RateLimiterMemory, key: string, points = 1): Promise<boolean> =>
    (await limiter.penalty(key, points)).consumedPoints <= limiter.points;

  return (address) => ({
    checkHost: async (pass) => (await checkHost(address, pass))?.refused as Trouble | undefined,
    mayAddClass: async () =>
      (await isWithin(classesAnAddress, address)) && isWithin(classesInAll, ''),
    mayAsk: async (sender) =>
      (await known.get(sender))
        ? isWithin(bySender, sender)
        : isWithin(strangersAnAddress, address),
    recognise: (sender) => known.set(sender, 1, known.duration),
    mayWrite: (role, bytes) => isWithin(bytesAnAddress, `${role} ${address}`, bytes),
  });
}
