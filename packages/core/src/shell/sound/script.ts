// What read-aloud says about each screen.
import { msg, type Message } from '../../base/message.ts';
import type { Speech } from '../../base/speech.ts';
import type { Aside } from '../../engine/game.ts';
import type { Frame } from '../../match/types.ts';
import { numbered, unfolded } from '../choice-numbers.ts';
import type { Sticker } from '../progress/stickers.ts';
import type { Block } from '../blocks.ts';
import type { Choice } from '../choice.ts';
import type { FlowSnapshot } from '../flow-types.ts';
import type { Page, PlayScreen } from '../screen.ts';

/** Something to say, and the choice, move or field that it names, which lights up meanwhile. */
export interface Line {
  readonly speech: Speech;
  readonly names?: { readonly choice: string } | { readonly move: string } | 'field';
}

type Language = Pick<FlowSnapshot, 't' | 'lang'>;

/** A voice would name an emoji, and so give away a picture's word. */
const UNSPOKEN = /[\p{Extended_Pictographic}\p{RI}\u2066-\u2069]|\ufe0f|\u200d/gu;

export function speechOf(messages: readonly Message[], { t, lang }: Language): Speech {
  const parts = messages.flatMap((message) => t(message).replace(UNSPOKEN, '').split('\n'));
  return { parts: parts.map((part) => part.trim()).filter(Boolean), lang };
}

export function linesOf(said: readonly Aside[], language: Language): Line[] {
  return said.map((one) => ({
    speech: 'id' in one ? speechOf([one], language) : one,
    names: one.move === undefined ? undefined : { move: one.move },
  }));
}

function proseOf(block: Block): Message[] {
  if (block.kind === 'stickers') return [block.title];
  if (block.kind === 'text' && block.isSecret) return [];
  return 'text' in block && block.kind !== 'download' ? [block.text] : [];
}

export function choiceLine(choice: Choice, language: Language, number?: number): Line {
  const { id, label, value, detail, control, lang = language.lang } = choice;
  const name = number ? msg('aloud.numbered', { number, label }) : label;
  // A fold's detail lists what is for grown-ups, or is about to be said.
  const parts = [name, value, control?.kind === 'fold' ? undefined : detail].filter(
    (part) => part !== undefined,
  );
  return { speech: speechOf(parts, { ...language, lang }), names: { choice: id } };
}

function featuredFirst(choices: readonly Choice[]): Choice[] {
  const others = choices.filter(({ isFeatured }) => !isFeatured);
  const at = others.findIndex(({ id, game }) => id === game);
  others.splice(Math.max(0, at), 0, ...choices.filter(({ isFeatured }) => isFeatured));
  return others;
}

/**
 * The page from top to bottom. Minor choices are for grown-ups, and would make every page a long one.
 * So is a dangerous one among them, such as deleting a player.
 */
export function pageLines(page: Page, language: Language, saysNumbers: boolean): Line[] {
  const { title, blocks, field, isSecret } = page;
  const choices = isSecret ? [] : page.choices;
  const listed = saysNumbers && !field ? numbered(choices).slice(0, 9) : [];
  const hasMinor = choices.some(({ role }) => role === 'minor');
  return [
    ...linesOf([title, ...blocks.flatMap(proseOf)], language),
    ...(field ? [{ speech: speechOf([field.label], language), names: 'field' } as const] : []),
    ...featuredFirst(unfolded(choices))
      .filter(({ role }) => role !== 'minor' && !(hasMinor && role === 'danger'))
      .map((choice) => choiceLine(choice, language, listed.indexOf(choice) + 1)),
  ];
}

/** A move's news, without what the board shows by itself in pictures, and the result if there is one. */
export function frameLines(frame: Frame, { narration }: PlayScreen, language: Language): Line[] {
  const news = frame.said.filter(({ spoken }) => !spoken || narration.namesMoves);
  const isOpening = frame.events.length === 0 && !frame.mood;
  const isOver = frame.status !== 'playing';
  const extra = isOpening || isOver ? narration.aloud?.(frame.view, language.lang) : undefined;
  return linesOf([...news, ...frame.conclusion, ...(extra ?? [])], language);
}

export function moveLines({ moves }: Frame, { narration }: PlayScreen, language: Language): Line[] {
  return (narration.namesMoves ? moves : []).map(({ label, typed }) => ({
    speech: speechOf([label], language),
    names: { move: typed },
  }));
}

export function stickerLines(stickers: readonly Sticker[], language: Language): Line[] {
  if (stickers.length === 0) return [];
  const words = stickers.map(({ word, lang }) => ({ parts: [word], lang }));
  return linesOf([msg('places.stickers', { count: stickers.length }), ...words], language);
}
