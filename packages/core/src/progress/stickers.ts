import * as v from 'valibot';
import { CATEGORIES, type Category } from '../base/words/list.ts';
import type { Content } from '../engine/content.ts';
import { describeFinished } from '../storage/finished-index.ts';
import type { Player } from '../storage/player.ts';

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

const winSchema = v.object({ played: v.number(), lang: v.string(), words: v.array(v.string()) });

async function winsOf(player: Player): Promise<v.InferOutput<typeof winSchema>[]> {
  const games = await describeFinished(player, 'words-won', winSchema, (played) => {
    const { lang = '', words = [] } = played.game.wordsWon?.(played.rules.view(played.state)) ?? {};
    return { played: played.record.played, lang, words: [...words] };
  });
  return games.filter(({ words }) => words.length > 0).sort((a, b) => b.played - a.played);
}

/** A language's pictures by their words. A list's language may have no built-in words at all. */
async function picturesIn(content: Content, lang: string, category: Category) {
  const entries = await content.words(lang, category).catch(() => []);
  return new Map(
    entries.flatMap(({ word, picture }) => (picture ? [[word.toLowerCase(), picture]] : [])),
  );
}

/**
 * A sticker for each picture whose word the player has won, in any game and language. Words are
 * looked up afresh, so a win counts whether or not its game showed a picture.
 */
export async function album(player: Player, content: Content, lang: string): Promise<AlbumPage[]> {
  const wins = await winsOf(player);
  const langs = [...new Set([lang, ...wins.map((win) => win.lang)])];
  const pages = CATEGORIES.map(async (category) => {
    const lists = await Promise.all(langs.map((tag) => picturesIn(content, tag, category)));
    const stickers = new Map<string, Sticker>();
    for (const win of wins) {
      for (const word of win.words) {
        const picture = lists[langs.indexOf(win.lang)]?.get(word.toLowerCase());
        if (picture && !stickers.has(picture)) {
          stickers.set(picture, { picture, word, lang: win.lang });
        }
      }
    }
    const total = new Set([...(lists[0]?.values() ?? []), ...stickers.keys()]).size;
    return { category, stickers: [...stickers.values()], total };
  });
  return Promise.all(pages);
}
