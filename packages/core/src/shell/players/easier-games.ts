import { easierOptions, gameIds } from '../../engine/catalogue.ts';
import { matchLanguage, type Options } from '../../engine/options.ts';
import type { OwnSettings, Profile } from '../../storage/profile.ts';
import type { Session } from '../session.ts';

/** These make a game harder at any difficulty, so they go back to their defaults. */
const SET_ASIDE = ['mode', 'no-clues', 'tempo'];

export const hasEasierGames = ({ options }: Profile): boolean =>
  gameIds().every((game) =>
    Object.entries(easierOptions(game)).every(([name, value]) => options[game]?.[name] === value),
  );

/** The device's own language, if Parlour has words in it but no menus, and none was chosen instead. */
async function homeLanguage({ host, chosenLang, player, visit }: Session): Promise<Options> {
  const [home = ''] = host.locales;
  const tagsOf = (list: readonly { tag: string }[]): string[] => list.map(({ tag }) => tag);
  const hasMenus = matchLanguage(home, tagsOf(host.content.languages));
  if (chosenLang ?? player.profile().lang ?? visit.suggestedLang ?? hasMenus) return {};
  const tag = matchLanguage(home, tagsOf(await host.content.wordLanguages()));
  return tag ? { 'word-lang': tag } : {};
}

const forEachGame = <T>(value: (game: string) => T): Record<string, T> =>
  Object.fromEntries(gameIds().map((game) => [game, value(game)]));

const picked = (options: Options, keep: (name: string) => boolean): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => keep(name)));

/** The settings that the player would have without easier games, with what they have changed since. */
function ownSettings(profile: Profile): OwnSettings {
  const { options, reading, muted, beforeEasier: before } = profile;
  const aloud = reading?.aloud ?? false;
  if (!before && !hasEasierGames(profile)) return { options, aloud, muted };
  function ownOptions(game: string): Options {
    const [easier, now = {}] = [easierOptions(game), options[game]];
    const isImposed = (name: string): boolean =>
      (name in easier || SET_ASIDE.includes(name)) && now[name] === easier[name];
    return {
      ...picked(now, (name) => !isImposed(name)),
      ...picked(before?.options[game] ?? {}, isImposed),
    };
  }
  return {
    options: { ...options, ...forEachGame(ownOptions) },
    aloud: aloud && !!before?.aloud,
    muted: muted || !!before?.muted,
  };
}

/** Turns all the easier settings on, or gives the player their own back. */
export async function setEasierGames(session: Session, isOn: boolean): Promise<void> {
  const home = isOn ? await homeLanguage(session) : {};
  function madeEasier(game: string, own: Options = {}): Options {
    const easier = easierOptions(game);
    const kept = picked(own, (name) => !SET_ASIDE.includes(name));
    return { ...('pictures' in easier && home), ...kept, ...easier };
  }
  await session.player.change((profile) => {
    const { revisions, reading } = profile;
    const own = ownSettings(profile);
    const easier = isOn && forEachGame((game) => madeEasier(game, own.options[game]));
    return {
      options: { ...own.options, ...easier },
      revisions: { ...revisions, ...forEachGame((game) => (revisions?.[game] ?? 0) + 1) },
      reading: { ...reading, aloud: isOn || own.aloud },
      muted: !isOn && own.muted,
      beforeEasier: isOn ? own : undefined,
    };
  });
}
