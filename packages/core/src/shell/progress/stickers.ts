import * as v from 'valibot';
import { CATEGORIES, type Category } from '../../base/words/list.ts';
import { roughKey, sameSpelling } from '../../base/words/spelling.ts';
import type { Content } from '../../engine/content.ts';
import type { RecordedGame } from '../../engine/replay.ts';
import { describeFinished } from '../../storage/finished-index.ts';
import type { Player } from '../../storage/player.ts';

export interface Sticker {
  readonly picture: string;
  /** The word as it was last won. */
  readonly word: string;
  readonly lang: string;
}

interface AlbumPage {
  readonly category: Category;
  /** The latest first. */
  readonly stickers: readonly Sticker[];
  readonly total: number;
}

const winSchema = v.object({ played: v.number(), lang: v.string(), won: v.array(v.string()) });

type Win = v.InferOutput<typeof winSchema>;

function winOf({ game, rules, state, record }: RecordedGame): Win {
  const { lang = '', words = [] } = game.wordsWon?.(rules.view(state)) ?? {};
  return { played: record.played, lang, won: [...words] };
}

async function winsOf(player: Player): Promise<Win[]> {
  const games = await describeFinished(player, 'words-won', winSchema, winOf);
  return games.filter(({ won }) => won.length > 0).sort((a, b) => b.played - a.played);
}

interface Pictured {
  readonly category: Category;
  readonly word: string;
  readonly picture: string;
}

/** A language's pictured words, by their rough keys. A list's language may have none at all. */
async function picturesIn(content: Content, lang: string): Promise<Map<string, Pictured[]>> {
  const [language = ''] = lang.split('-');
  const pictures = new Map<string, Pictured[]>();
  const lists = CATEGORIES.map((category) => content.words(language, category).catch(() => []));
  for (const [at, category] of CATEGORIES.entries()) {
    for (const { word, picture } of (await lists[at]) ?? []) {
      if (!picture) continue;
      const key = roughKey(word, lang);
      pictures.set(key, [...(pictures.get(key) ?? []), { category, word, picture }]);
    }
  }
  return pictures;
}

/**
 * The one thing that a word names. Only a capital tells some countries from things: Turkish mısır is
 * corn and Mısır is Egypt, and china is no flag.
 */
function meaningOf(won: string, lang: string, pictures?: ReadonlyMap<string, Pictured[]>) {
  const alike = pictures?.get(roughKey(won, lang)) ?? [];
  const same = alike.filter(({ word }) => sameSpelling(won, word, lang));
  return (
    same.find(({ word }) => word === won) ??
    same.find(({ category }) => category !== 'countries') ??
    (/^\p{Ll}/u.test(won) ? undefined : same[0])
  );
}

/**
 * A sticker for each picture whose word was won, in any game and language. Words are looked up
 * afresh, so a win counts whether or not its game showed a picture.
 */
async function earnedBy(wins: readonly Win[], content: Content) {
  const langs = [...new Set(wins.map((win) => win.lang))];
  const pictures = await Promise.all(langs.map((tag) => picturesIn(content, tag)));
  const earned = new Map<string, { category: Category; sticker: Sticker }>();
  for (const win of wins) {
    for (const word of win.won) {
      const meaning = meaningOf(word, win.lang, pictures[langs.indexOf(win.lang)]);
      if (!meaning || earned.has(meaning.picture)) continue;
      const { category, picture } = meaning;
      earned.set(picture, { category, sticker: { picture, word, lang: win.lang } });
    }
  }
  return earned;
}

/** The stickers that a saved game was the first to win. */
export async function newStickers(
  player: Player,
  content: Content,
  game: RecordedGame,
): Promise<Sticker[]> {
  const win = winOf(game);
  const earned = await earnedBy([win], content);
  if (earned.size === 0) return [];
  const wins = (await winsOf(player)).filter(({ played }) => played <= win.played);
  const itself = wins.find(
    ({ played, won }) => played === win.played && won.join() === win.won.join(),
  );
  const earlier = wins.filter((other) => other !== itself);
  const owned = await earnedBy(earlier, content);
  return [...earned].flatMap(([picture, { sticker }]) => (owned.has(picture) ? [] : sticker));
}

export async function album(player: Player, content: Content, lang: string): Promise<AlbumPage[]> {
  const earned = await earnedBy(await winsOf(player), content);
  const toWin = [...(await picturesIn(content, lang)).values()].flat();
  return CATEGORIES.map((category) => {
    const isHere = (it: { category: Category }): boolean => it.category === category;
    const stickers = [...earned.values()].filter(isHere).map(({ sticker }) => sticker);
    const all = [...toWin.filter(isHere), ...stickers].map(({ picture }) => picture);
    return { category, stickers, total: new Set(all).size };
  });
}
