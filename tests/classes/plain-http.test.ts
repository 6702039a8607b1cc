// A school's own network, where a page has no crypto.subtle, and anybody may be listening.
import { expect, test } from 'vitest';
import { answer, choose, shows, startProxy, startSite, useDevices } from '../rooms/devices.ts';
import { LAPTOP, makeClass, printCards, scanCard, startTest, tab, takeList } from './school.ts';
import { upToDate, welcome, write } from './school.ts';

const newDevice = useDevices();

test('a class works over plain HTTP, and no request or answer gives away a name, a word or a key', async () => {
  const { url } = await startProxy(await startSite());
  const heard: Promise<string>[] = [];
  async function open(address: string, options = {}) {
    const device = await newDevice(options);
    device.on('requestfinished', (request) => {
      const isPost = request.method() === 'POST';
      const answered = isPost ? request.response().then((response) => response.text()) : '';
      heard.push(Promise.resolve(answered).catch(String));
      heard.push(Promise.resolve(request.url().replace(/#.*/, '') + (request.postData() ?? '')));
    });
    return tab(device, address);
  }

  const teacher = await open(url, LAPTOP);
  expect(await teacher.evaluate(() => crypto.subtle)).toBeUndefined();
  await welcome(teacher, 'Ms Hill');
  const key = await makeClass(teacher, 'Kingfishers', 'Philippa');
  const { Philippa: link } = await printCards(teacher);
  await takeList(teacher, 'Week 1', 'accommodate');
  await choose(teacher, 'class-link', 'set-test');
  await upToDate(teacher);

  const pupil = await open(link);
  await scanCard(pupil, link);
  await startTest(pupil, 'Week 1');
  await pupil.locator('[data-step]').waitFor();
  if (await pupil.locator('[data-step="write"]').isHidden()) await pupil.keyboard.press('Enter');
  await write(pupil, 'acomodayt');
  await pupil.locator('[data-step]').waitFor({ state: 'detached' });
  await pupil.goto(url);

  const laptop = await open(url, LAPTOP);
  await welcome(laptop, 'Mr Dale');
  await choose(laptop, 'classes', 'open-class');
  await answer(laptop, key);
  await shows(laptop, '1/1 done');
  await laptop.getByRole('button', { name: 'Week 1' }).click();
  await shows(laptop, 'acomodayt');

  const traffic = (await Promise.all(heard)).join();
  expect(traffic).toContain('api/classes/visit');
  for (const secret of [
    'Philippa',
    'Kingfishers',
    'accommodate',
    'acomodayt',
    key,
    link.split('#')[1],
  ])
    expect(traffic.includes(secret), secret).toBe(false);
});
