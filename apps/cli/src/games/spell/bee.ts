import { paint, span, tone, type Line } from '../../kit/index.ts';

const HONEY = paint(16, 220);
const STRIPE = paint(16, 94);

export const BEE_COLUMNS = 20;

/** Bumble, who has sound coming out of her while she speaks. */
export function bee(mood: 'calm' | 'speaking' | 'glad'): Line[] {
  const face = { calm: ' o.o ', speaking: ' oOo ', glad: ' ^v^ ' }[mood];
  const stripes = [STRIPE, HONEY, STRIPE, HONEY].map((style) =>
    span(style === STRIPE ? '##' : ' ', style),
  );
  return [
    [span('   .-. .-.', tone.blue), span('o o', tone.wood)],
    [span('   \\  Y  /', tone.blue), span('\\ /', tone.wood)],
    [
      span(' <', tone.wood),
      span('(', HONEY),
      ...stripes,
      span(`${face})`, { ...HONEY, bold: true }),
      span(mood === 'speaking' ? ' )))' : '', tone.plum),
    ],
    [span('     " " "', tone.wood)],
  ];
}
