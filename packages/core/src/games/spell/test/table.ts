import { content, frameOf, start, testHost } from '../../../../test/host.ts';

/** A game of these words, which may each have a sentence after a colon. */
export function spelling(words: string[], options = {}, host = testHost()) {
  const readList = async (...given) => {
    const list = await content.readList(...given);
    const entries = list.words.map(({ word }) => word.split(': '));
    return { ...list, words: entries.map(([word, hint]) => ({ word, hint })) };
  };
  const source = { name: 'Week 1', data: words.join('\n') };
  return start({ ...host, content: { ...content, readList } }, 'spell', { words: source, options });
}

export const viewOf = (flow) => frameOf(flow).view;
