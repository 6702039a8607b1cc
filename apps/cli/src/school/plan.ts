// What `class link` and `class set` both take: a list, an activity and its settings.
import { loadGame, msg, TEST_GAME } from '@parlour/core';
import { languageLine } from '@parlour/core/lists';
import { ACTIVITIES, classSpecs, type Plan } from '@parlour/core/school';
import { accepted, type Call } from '../shell/commands/command.ts';
import { Failure, WRONG_USAGE } from '../shell/commands/failure.ts';
import { flag, optionFlag, textOf, type Flag } from '../shell/commands/flags.ts';
import { LIST_FLAGS, listFile } from '../shell/commands/list-file.ts';
import { givenOptions } from '../shell/commands/play.ts';
import { readList } from '../shell/commands/report.ts';

async function settingFlags(): Promise<Flag[]> {
  const games = await Promise.all(ACTIVITIES.map(loadGame));
  const flags = games.flatMap((game) => classSpecs(game).map((spec) => optionFlag(game.id, spec)));
  return flags.filter(({ name }, at) => flags.findIndex((other) => other.name === name) === at);
}

export const planFlags = async (): Promise<Flag[]> => [
  flag('activity', { value: ACTIVITIES.join('|') }),
  flag('for', { value: 'NAME' }),
  ...(await settingFlags()),
  ...LIST_FLAGS,
];

/** The remarks say what was skipped or guessed in the list. */
export async function givenPlan(call: Call, path = ''): Promise<{ plan: Plan; remarks: string[] }> {
  const isForSpelling = !!call.flags.test || !!call.flags.scheme;
  const value = textOf(call, 'activity') ?? (isForSpelling ? TEST_GAME : ACTIVITIES[0]) ?? '';
  if (!ACTIVITIES.includes(value)) {
    throw new Failure(
      WRONG_USAGE,
      msg('option.refused.choice', { name: 'activity', value, values: ACTIVITIES }),
    );
  }
  const game = await loadGame(value);
  const stray = (await settingFlags()).find(
    ({ name }) => name in call.flags && !classSpecs(game).some((spec) => spec.name === name),
  );
  if (stray) {
    throw new Failure(
      WRONG_USAGE,
      msg('cli.usage.clash', { flags: [`--${stray.name}`, `--activity ${value}`] }),
    );
  }
  const options = await givenOptions(game, call, true);
  const list = accepted(await readList(accepted(listFile(path, call)), call));
  const { t, lang } = await call.translation();
  const { words, skipped, doubts, whole } = list;
  const guess = whole?.isLangGuess && game.narration.dictate ? [languageLine(whole, lang)] : [];
  const summary = msg('preview.summary', { words: words.length, skipped: skipped.length });
  const remarks = [...(skipped.length > 0 ? [summary] : []), ...doubts, ...guess];
  const plan = { list, game, options, label: textOf(call, 'for') };
  return { plan, remarks: remarks.map((remark) => t(remark)) };
}
