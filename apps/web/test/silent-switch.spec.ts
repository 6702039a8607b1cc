import { expect, open, test } from './harness.ts';
import { guess, HANGMAN } from './steps.ts';

test('sound is declared as playback, which the silent switch of iOS leaves on', async ({
  page,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  await open(page, `${HANGMAN}&guest=1`);
  await guess(page, 'e');
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
});
