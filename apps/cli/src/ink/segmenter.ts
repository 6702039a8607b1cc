import { graphemes } from '../text/width.ts';

interface Segment {
  readonly segment: string;
  readonly index: number;
}

type Segments = Segment[] & { containing(index: number): Segment | undefined };

/** The bundle gives this to Ink's dependencies in place of an Intl.Segmenter of graphemes. */
export const quickSegmenter = {
  segment(text: string): Segments {
    let end = 0;
    const all = graphemes(text).map((segment) => {
      end += segment.length;
      return { segment, index: end - segment.length };
    });
    const containing = (at: number): Segment | undefined =>
      all.find(({ segment, index }) => at >= index && at < index + segment.length);
    return Object.assign(all, { containing });
  },
};
