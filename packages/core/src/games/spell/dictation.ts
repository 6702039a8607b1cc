import { msg } from '../../base/message.ts';
import { isRefusal, refuse } from '../../base/refusal.ts';
import type { Dictation, Speech } from '../../base/speech.ts';
import type { Parsed } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import type { Answer, Move, View } from './types.ts';

export function parse(line: string): Parsed<Answer> {
  const word = line.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (word === '/pass') return { moves: [{ type: 'pass' }] };
  if (word.startsWith('/')) return refuse('spell', 'no-letters');
  return { moves: [{ type: 'spell', word }] };
}

/** As a teacher gives it: the word, its sentence, and the word again. */
function speechOf({ cue, lang }: View): Speech | undefined {
  return cue && { lang, parts: cue.sentence ? [cue.word, cue.sentence, cue.word] : [cue.word] };
}

const answering =
  (promise: Pick<Answer, 'dictated' | 'clued'>) =>
  (line: string): Move | undefined => {
    const parsed = parse(line);
    const [move] = !isRefusal(parsed) && 'moves' in parsed ? parsed.moves : [];
    return move && { ...move, ...promise };
  };

export function dictate(view: View, options: Options): Dictation<Move> {
  const { look, seen, outline } = view.cue ?? {};
  return {
    speech: options['no-voice'] ? undefined : speechOf(view),
    isEnough: !look,
    beforeShowing: seen === false ? { type: 'look' } : undefined,
    answer: answering({ dictated: true }),
    riddle: outline
      ? { text: msg('spell.riddle', { outline }), answer: answering({ clued: true }) }
      : undefined,
  };
}
