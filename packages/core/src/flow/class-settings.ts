import { msg, type Message } from '../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import type { WordList } from '../base/words/list.ts';
import { LIST_GAME, SPELLING_GAME } from '../catalogue.ts';
import type { Game } from '../engine/game.ts';
import { withDefaults, type Options, type OptionSpec } from '../engine/options.ts';
import { lessonCode, withLink } from '../engine/share.ts';
import { isClassSetting } from './preferences.ts';

/** What a class link can set. */
export const ACTIVITIES: readonly string[] = [LIST_GAME, SPELLING_GAME];

/** Google Classroom refuses a longer link. */
const LONGEST_POSTED_LINK = 2024;
/** The most that the largest QR code holds. */
const LONGEST_QR = 2953;
/** A test is one sitting. */
const MOST_TEST_WORDS = 100;

/** What a teacher can set. A game with levels uses its difficulty only to pick built-in words. */
export function classSpecs({ options }: Game): OptionSpec[] {
  const hasLevels = options.some((spec) => spec.name === 'level' && isClassSetting(spec));
  return options.filter(
    (spec) => isClassSetting(spec) && !(hasLevels && spec.name === 'difficulty'),
  );
}

/** A teacher's settings, with the defaults for a class. */
export function classOptions(game: Game, chosen: Options): Options {
  const specs = classSpecs(game);
  const all = withDefaults(specs, { gentle: true, ...chosen });
  return Object.fromEntries(
    Object.entries(all).filter(([name]) => specs.some((spec) => spec.name === name)),
  );
}

export function makeClassLink(
  list: WordList,
  game: Game,
  chosen: Options,
  siteUrl?: string,
): { code: string; link?: string; warnings: Message[] } | Refusal {
  const isTest = game.id !== LIST_GAME;
  if (isTest && list.words.length > MOST_TEST_WORDS) {
    return refuse('class', 'long-test', { limit: MOST_TEST_WORDS });
  }
  const code = lessonCode({
    list,
    options: classOptions(game, chosen),
    game: isTest ? game.id : undefined,
  });
  if (isRefusal(code)) return code;
  const shared = withLink(code, siteUrl);
  const { length } = shared.link ?? code;
  const warnings = [
    ...(length > LONGEST_POSTED_LINK
      ? [msg('class.long-link', { length, limit: LONGEST_POSTED_LINK })]
      : []),
    ...(length > LONGEST_QR ? [msg('class.no-qr')] : []),
  ];
  return { ...shared, warnings };
}
