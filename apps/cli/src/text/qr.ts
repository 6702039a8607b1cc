import { encode } from 'uqr';
import { hasUnicode } from '../host/locale.ts';
import { paint } from '../kit/theme.ts';
import { span, type Line } from './line.ts';

/** More than fits the largest QR code. */
const MAX_LINK = 2900;

/** A link as a QR code, two modules to a row of text, or nothing if it cannot be seen whole. */
export function qrCode(link: string, space: { columns: number; rows: number }): Line[] {
  if (!hasUnicode || Buffer.byteLength(link) > MAX_LINK) return [];
  const { data, size } = encode(link, { ecc: 'L', border: 1 });
  if (size > space.columns || size > space.rows * 2) return [];
  // The light modules are the ones drawn, so that it also scans without colour on a dark terminal.
  return Array.from({ length: Math.ceil(size / 2) }, (_, row) => {
    const [upper = [], lower = []] = data.slice(row * 2, row * 2 + 2);
    const blocks = upper.map((dark, x) =>
      '█▄▀ '.charAt(Number(dark) + 2 * Number(lower[x] ?? false)),
    );
    return [span(blocks.join(''), paint(231, 16))];
  });
}
