import { expect, test } from 'vitest';
import { quickSegmenter } from './segmenter.ts';

test.each(['', 'a\x1b[1m💩ж█\n', 'e\u0301👩‍🌾🇫🇷한'])('“%s” is split as Intl splits it', (text) => {
  const parts = (segments: ReturnType<typeof quickSegmenter.segment>) => {
    const found = Array.from({ length: text.length + 1 }, (_, at) => segments.containing(at));
    return [...segments, ...found].map((part) => [part?.segment, part?.index]);
  };
  expect(parts(quickSegmenter.segment(text))).toEqual(parts(new Intl.Segmenter().segment(text)));
});
