// A class's half term, all of it through the site's own pages.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { giveVoices, HERE } from '../../apps/web/test/spell-voices.ts';
import { LAPTOP, makeClass, printCards, scanCard, startTest } from '../classes/school.ts';
import { takeList, upToDate, welcome, workOn, write } from '../classes/school.ts';
import { answer, at, choose, startSite, useDevices } from '../rooms/devices.ts';

const newDevice = useDevices();

const NAMES = `Ada Ben Cleo Dev Elif Finn Gus Hana Idris José Kit Lena Milo Nia Omar Pia Quinn Rosa
  Sami Tess Uma Vik Wren Xan Yara Zoë Arlo Bea`.split(/\s+/);
const WORDS = {
  Red: ['cat dog', 'sun hat', 'pig hen', 'bus van', 'leg arm', 'cup jam'],
  Blue: ['frog ship', 'moon star', 'rain boat', 'tree leaf', 'king ring', 'fish duck'],
  Green: [
    'knight castle',
    'island bridge',
    'school pencil',
    'friend people',
    'answer listen',
    'circle square',
  ],
};
const GROUPS = Object.keys(WORDS);
const WEEKS = [0, 1, 2, 3, 4, 5];
const PUPILS = NAMES.map((name, number) => ({ name, number, group: GROUPS[number % 3] }));

const ABSENT = { name: 'Finn', week: 2 };
/** She does this week's test at home, where there is no network until the next. */
const AT_HOME = { name: 'Hana', week: 3 };
const RETEST = { group: 'Red', week: 1 };
const NEW_LAPTOP_WEEK = 4;

const isCase = (one, { name }, week) => one.name === name && one.week === week;
const slips = ({ number }, week) => (number + week) % 4 === 0;
const weekName = (week) => `Week ${week + 1}`;
const listName = (group, week) => `${group} – ${weekName(week)}`;
/** The first Monday is 4 January 2027. */
const dayOf = (week, day) => new Date(Date.UTC(2027, 0, 4 + 7 * week + day, 10));

/** A device whose every new tab has the date that it is given, with timers left as they are. */
async function datedDevice(options = {}) {
  const context = await newDevice({ timezoneId: 'UTC', reducedMotion: 'reduce', ...options });
  await giveVoices(context, [HERE]);
  async function open(address, date) {
    for (const old of context.pages()) await old.close();
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    await page.addInitScript((ahead) => {
      const Real = Date;
      window.Date = class extends Real {
        constructor(...given) {
          super(...(given.length > 0 ? given : [Real.now() + ahead]));
        }
      };
    }, date - Date.now());
    await page.goto(address);
    await page.locator('[data-screen]').waitFor();
    return page;
  }
  return { context, open };
}

/** Writes each word as it is said, the first of them wrongly for a pupil who slips. */
async function sitTest(page, name, isSlipping) {
  await page.evaluate(() => window.spoken.splice(0));
  await startTest(page, name);
  for (const turn of [0, 1]) {
    const heard = await page.waitForFunction(() => window.spoken.shift()?.[1]);
    await write(page, (await heard.jsonValue()) + (isSlipping && turn === 0 ? 'e' : ''));
  }
  await page.locator('[data-status="won"], [data-status="lost"]').waitFor();
  await choose(page, 'back');
}

async function setTerm(teacher, group) {
  const weeks = WORDS[group].map((words, week) => `Week ${week + 1}\n${words.replace(' ', '\n')}`);
  await takeList(teacher, group, weeks.join('\n'));
  await teacher.getByRole('button', { name: 'Week 1' }).click();
  await choose(teacher, 'class-link');
  const row = (id) => teacher.locator(`[data-choice="${id}"]`);
  const [buttons, menu] = [
    row('set-for').locator(`input[value="${group}"]`),
    row('set-for').locator('select'),
  ];
  await buttons.or(menu).waitFor({ state: 'attached' });
  await ((await menu.count()) ? menu.selectOption(group) : buttons.click());
  await row('set-weeks').locator('input').fill(`${WEEKS.length}`);
  await teacher.keyboard.press('Enter');
  await row('work-opens').waitFor();
  await choose(teacher, 'set-test');
  await upToDate(teacher);
}

async function savedBook(teacher) {
  await choose(teacher, 'class-csv');
  const [file] = await Promise.all([
    teacher.waitForEvent('download'),
    teacher.click('a[download]'),
  ]);
  const [head, ...rows] = readFileSync(await file.path(), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replace(/"'?/g, '').split(','));
  const marksOf = (row) =>
    head.flatMap((title, at) =>
      at > 4 && row[at] ? [[title.split(' · ', 2).join(' '), row[at]]] : [],
    );
  return Object.fromEntries(rows.map((row) => [row[0], Object.fromEntries(marksOf(row))]));
}

function rightBook() {
  const marksOf = (pupil) => [
    ...WEEKS.map((week) => [
      `${listName(pupil.group, week)} Test`,
      isCase(ABSENT, pupil, week) ? 'Missing' : slips(pupil, week) ? '1' : '2',
    ]),
    ...(pupil.group === RETEST.group && slips(pupil, RETEST.week)
      ? [[`${listName(pupil.group, RETEST.week)} Retest`, '2']]
      : []),
  ];
  return Object.fromEntries(
    PUPILS.map((pupil) => [pupil.name, Object.fromEntries(marksOf(pupil))]),
  );
}

test('after its first day, a half term fills the book by itself', async () => {
  const { url } = await startSite();
  let laptop = await datedDevice(LAPTOP);
  const tablets = Object.fromEntries(
    await Promise.all(GROUPS.map(async (one) => [one, await datedDevice()])),
  );
  const phone = await datedDevice({ serviceWorkers: 'allow' });
  const inGroup = (group) => PUPILS.filter((pupil) => pupil.group === group);
  const inEachGroup = (work) => Promise.all(GROUPS.map((group) => work(group, tablets[group])));
  const tapPicture = (page, name) => page.getByRole('button', { name, exact: true }).click();
  async function openBook(date) {
    const page = await laptop.open(url, date);
    await choose(page, 'classes');
    await page.getByRole('button', { name: '3B' }).click();
    await upToDate(page);
    return page;
  }

  // The first day: the class, a term for each group, and the cards.
  let teacher = await laptop.open(url, dayOf(0, 0));
  await welcome(teacher, 'Ms Hill');
  const register = ['Name,Group', ...PUPILS.map(({ name, group }) => `${name},${group}`)];
  const key = await makeClass(teacher, '3B', register.join('\n'));
  for (const group of GROUPS) await setTerm(teacher, group);
  const cards = await printCards(teacher);
  await inEachGroup(async (group, tablet) => {
    const page = await tablet.open(url, dayOf(0, 0));
    for (const { name } of inGroup(group)) await scanCard(page, cards[name]);
  });
  const home = await phone.open(url, dayOf(0, 0));
  await scanCard(home, cards[AT_HOME.name]);
  await home.waitForFunction(async () => {
    const kept = await caches.open(`kept-on-use-${document.baseURI}`);
    return (
      navigator.serviceWorker.controller &&
      (await kept.keys()).some(({ url }) => url.includes('/spell.json'))
    );
  });

  for (const week of WEEKS) {
    await inEachGroup(async (group, tablet) => {
      const page = await tablet.open(url, dayOf(week, 4));
      for (const pupil of inGroup(group)) {
        if (isCase(ABSENT, pupil, week) || isCase(AT_HOME, pupil, week)) continue;
        await tapPicture(page, pupil.name);
        await workOn(page, weekName(week), 'new').waitFor();
        expect(await workOn(page, weekName(week + 1)).count()).toBe(0);
        await sitTest(page, weekName(week), slips(pupil, week));
        await workOn(page, weekName(week), 'handed-in').waitFor();
      }
    });

    if (week === RETEST.week) {
      teacher = await openBook(dayOf(week, 4));
      await teacher
        .locator('[data-choice^="work:"]', { hasText: `Week ${week + 1}` })
        .filter({ hasText: RETEST.group })
        .click();
      await choose(teacher, 'retest');
      await teacher.getByText('Retest').first().waitFor();
      await choose(teacher, 'back');
      await upToDate(teacher);
      const page = await tablets[RETEST.group].open(url, dayOf(week + 1, 0));
      for (const { name } of inGroup(RETEST.group).filter((pupil) => slips(pupil, week))) {
        await tapPicture(page, name);
        await sitTest(page, 'Retest', false);
        await workOn(page, 'Retest', 'handed-in').waitFor();
      }
    }

    const hana = PUPILS.find(({ name }) => name === AT_HOME.name);
    const homework = weekName(AT_HOME.week);
    if (week === AT_HOME.week) {
      await phone.context.setOffline(true);
      const page = await phone.open(url, dayOf(week, 5));
      await sitTest(page, homework, slips(hana, week));
      await workOn(page, homework, 'waiting').waitFor();
      await page.close();
    }

    if (week === NEW_LAPTOP_WEEK) {
      await laptop.context.close();
      laptop = await datedDevice(LAPTOP);
      teacher = await laptop.open(url, dayOf(week, 4));
      await welcome(teacher, 'Ms Hill');
      await choose(teacher, 'classes', 'open-class');
      await at(teacher, 'open-class');
      await answer(teacher, key);
      await upToDate(teacher);
      expect(
        (await savedBook(teacher))[hana.name][`${listName(hana.group, AT_HOME.week)} Test`],
      ).toBe('Missing');
      await phone.context.setOffline(false);
      await workOn(await phone.open(url, dayOf(week, 4)), homework, 'handed-in').waitFor();
    }
  }

  expect(await savedBook(await openBook(dayOf(6, 0)))).toEqual(rightBook());
});
