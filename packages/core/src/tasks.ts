// Work that a command does without the flow.
import { localDate } from './base/date.ts';
import { msg, type Message, type Translate } from './base/message.ts';
import { isRefusal, type Refusal } from './base/refusal.ts';
import type { Host } from './shell/host.ts';
import { pickLanguage } from './shell/language.ts';
import { charts, overview } from './shell/progress/charts.ts';
import { playerStatistics, type Statistics } from './shell/progress/statistics.ts';
import type { Block } from './shell/blocks.ts';
import type { Visit } from './shell/visit.ts';
import { exportEverything } from './storage/export.ts';
import { importEverything } from './storage/import.ts';
import { openJournal } from './storage/journal.ts';
import type { Player } from './storage/player.ts';
import { currentPlayer } from './storage/players.ts';

export { handInCode } from './engine/share.ts';
export { simulate } from './engine/coach/simulate.ts';
export { MAX_IMPORT_BYTES } from './storage/export.ts';

async function open(host: Host): Promise<{ player: Player; notices: Message[] }> {
  const notices: Message[] = [];
  const journal = openJournal(host.store, (warning) => notices.push(warning));
  return { player: await currentPlayer(journal, () => host.entropy()), notices };
}

/** The language to speak, and its messages for these areas. */
export async function translation(
  host: Host,
  visit: Pick<Visit, 'lang' | 'guest'>,
  areas: readonly string[],
): Promise<{ t: Translate; lang: string }> {
  const usual = visit.guest || visit.lang ? undefined : await usualLanguage(host.store);
  const lang = pickLanguage(host, visit.lang, usual);
  return { lang, t: await host.content.translator(lang, areas) };
}

/** Only looks. Whatever is damaged is left for the task itself to set aside and report. */
async function usualLanguage(store: Host['store']): Promise<string | undefined> {
  const journal = openJournal({ ...store, update: () => Promise.resolve() }, () => undefined);
  return (await currentPlayer(journal, () => '')).profile().lang;
}

export async function statistics(
  host: Host,
): Promise<{ games: Record<string, Statistics>; blocks: Block[]; notices: Message[] }> {
  const { player, notices } = await open(host);
  const today = localDate(host.clock.date());
  const games = await playerStatistics(player, today);
  const details = Object.entries(games)
    .filter(([, { played }]) => played > 0)
    .flatMap(([game, figures]): Block[] => [
      { kind: 'heading', text: msg(`games.${game}.title`) },
      ...charts(game, figures, today),
    ]);
  return { games, blocks: [overview(games), ...details], notices };
}

export async function exportBackup(
  host: Host,
): Promise<{ text: string; notices: Message[] } | Refusal> {
  const { player, notices } = await open(host);
  const text = await exportEverything(player, () => host.entropy());
  return isRefusal(text) ? text : { text, notices };
}

export async function importAll(
  host: Host,
  file: Uint8Array,
): Promise<{ notices: Message[] } | Refusal> {
  const { player, notices } = await open(host);
  const news = await importEverything(player, file, host);
  return isRefusal(news) ? news : { notices: [...notices, ...news] };
}
export { MAX_CLOCK, MAX_ROUNDS } from './rooms/rules/limits.ts';
