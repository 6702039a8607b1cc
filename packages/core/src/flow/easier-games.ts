import { gameIds } from '../catalogue.ts';
import { matchLanguage, type Options } from '../engine/options.ts';
import type { Profile } from '../storage/profile.ts';
import type { Session } from './session.ts';

const LETTERS = { difficulty: 'easy', pictures: true, 'abc-keys': true };

/** What suits a player of six to eight. Each is a setting of its own, and nothing else is stored. */
const EASIER: Readonly<Record<string, Options>> = {
  hangman: { ...LETTERS, gentle: true, level: '1' },
  simon: { untimed: true },
  spell: { ...LETTERS, level: 'jumble' },
};

const easierOptions = (game: string): Options => EASIER[game] ?? { difficulty: 'easy' };

export const hasEasierGames = ({ options }: Profile): boolean =>
  gameIds().every((game) =>
    Object.entries(easierOptions(game)).every(([name, value]) => options[game]?.[name] === value),
  );

/** The device's own language, if Parlour has words in it but no menus, and none was chosen instead. */
async function homeLanguage({ host, chosenLang, player }: Session): Promise<Options> {
  const [home = ''] = host.locales;
  const tagsOf = (list: readonly { tag: string }[]): string[] => list.map(({ tag }) => tag);
  const hasMenus = matchLanguage(home, tagsOf(host.content.languages));
  if (chosenLang ?? player.profile().lang ?? hasMenus) return {};
  const tag = matchLanguage(home, tagsOf(await host.content.wordLanguages()));
  return tag ? { 'word-lang': tag } : {};
}

/** Turns all the easier settings on, or back to their defaults. */
export async function setEasierGames(session: Session, isOn: boolean): Promise<void> {
  const home = isOn ? await homeLanguage(session) : {};
  function changed(game: string, saved: Options = {}): Options {
    const easier = easierOptions(game);
    if (isOn) return { ...('pictures' in easier && home), ...saved, ...easier };
    return Object.fromEntries(Object.entries(saved).filter(([name]) => !(name in easier)));
  }
  const forEachGame = <T>(value: (game: string) => T): Record<string, T> =>
    Object.fromEntries(gameIds().map((game) => [game, value(game)]));
  await session.player.change(({ options, revisions, reading, muted }) => ({
    options: { ...options, ...forEachGame((game) => changed(game, options[game])) },
    revisions: { ...revisions, ...forEachGame((game) => (revisions?.[game] ?? 0) + 1) },
    reading: { ...reading, aloud: isOn },
    muted: muted && !isOn,
  }));
}
