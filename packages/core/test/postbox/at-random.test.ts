import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pupilOn } from './devices.ts';
import { smallClass } from './small-class.ts';

const KINDS = ['set', 'collect', 'type', 'type', 'wipe', 'back up', 'restore'];
/** Each step may be cut short: after so many requests, the next is carried out but never answered. */
const steps = fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.nat(1), fc.nat(7)), {
  minLength: 10,
  maxLength: 25,
});

test('whatever the server loses and whenever it fails, every device ends with everything, once', () =>
  fc.assert(
    fc.asyncProperty(steps, async (given) => {
      const { server, teacher, ana, ben, secondLaptop } = await smallClass();
      const [laptops, pupils] = [
        [teacher, await secondLaptop()],
        [ana, ben],
      ];
      const [work, results] = [['week 1'], []];
      let backup = structuredClone(server.tables);
      for (const [index, [kind, who, patience]] of given.entries()) {
        const name = `${index}`.padStart(2, '0');
        let asked = 0;
        server.losesAnswer = () => asked++ >= patience;
        if (kind === 'set') await laptops[who].change({ set: work[work.push(`x${name}`) - 1] });
        if (kind === 'collect') await laptops[who].sync();
        if (kind === 'type') results.push(`${['ana', 'ben'][who]}: ${name}`);
        if (kind === 'type') await pupils[who].type(name);
        if (kind === 'wipe') server.wipe();
        if (kind === 'back up') backup = structuredClone(server.tables);
        if (kind === 'restore') server.tables = structuredClone(backup);
      }
      server.losesAnswer = undefined;
      for (const device of [...laptops, ...pupils, ...laptops])
        expect(await device.sync()).toBe('ok');
      for (const laptop of [...laptops, await secondLaptop()])
        expect([laptop.results(), laptop.problems()]).toEqual([results.sort(), []]);
      const home = await pupilOn(server.host(), teacher.key, 'ana');
      await home.sync();
      for (const pupil of [...pupils, home]) expect(await pupil.work()).toEqual(work);
      expect(server.rows().filter(({ card }) => card)).toHaveLength(results.length);
    }),
    { seed: 25, numRuns: 15 },
  ));
