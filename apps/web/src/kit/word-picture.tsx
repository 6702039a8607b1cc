import { memo, useState, type FC } from 'react';
import styles from './word-picture.module.css';

const REGIONAL_A = 0x1f1e6;
const pointsOf = (emoji: string): number[] =>
  Array.from(emoji.replaceAll('\ufe0f', ''), (part) => part.codePointAt(0) ?? 0);

let drawsFlags: boolean | undefined;

/** A device without flags, such as Windows, draws two plain letters in the colour of the text. */
function canDrawFlags(): boolean {
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!pen) return false;
  pen.font = '20px sans-serif';
  pen.fillText('🇨🇭', 0, 20);
  return pen.getImageData(0, 0, 30, 30).data.some((value, at) => at % 4 === 0 && value > 0);
}

interface Props {
  /** An emoji. */
  readonly picture: string;
  readonly className?: string;
}

/**
 * A word's picture, as large as its text is set. Each is a file that loads when it is first shown;
 * if it cannot, the device's own emoji stands in. It is named by what holds it.
 */
export const WordPicture: FC<Props> = memo(function WordPicture({ picture, className = '' }) {
  const [failed, setFailed] = useState<string>();
  const points = pointsOf(picture);
  const isFlag = /^\p{RI}/u.test(picture);
  const isPlate = isFlag && !(drawsFlags ??= canDrawFlags());
  return (
    <span
      className={`${styles.picture} ${className}`}
      data-word-picture={picture}
      aria-hidden="true"
    >
      {isPlate ? (
        <b>{String.fromCharCode(...points.map((point) => point - REGIONAL_A + 65))}</b>
      ) : isFlag || failed === picture ? (
        picture
      ) : (
        <img
          src={`pictures/${points.map((point) => point.toString(16)).join('-')}.svg`}
          alt=""
          draggable={false}
          onError={() => setFailed(picture)}
        />
      )}
    </span>
  );
});
