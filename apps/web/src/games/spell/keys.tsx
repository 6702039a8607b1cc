import { characters, type Translate } from '@parlour/core';
import { keyRowsOf, type Desk } from '@parlour/core/spell';
import { memo, type CSSProperties, type FC, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import styles from './keys.module.css';

const RUB_OUT = 'M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6';
const SPACE = 'M4 11v5h16v-5';

interface Props {
  readonly desk: Desk;
  readonly lang: string;
  readonly t: Translate;
}

interface KeyProps extends Props {
  readonly letter: string;
  /** Its place, if it is a jumbled letter. */
  readonly tile?: number;
  readonly isUsed?: boolean;
}

// Keys are no tab stops: whoever has a keyboard types into the field.
const Key = memo(function Key({ desk, lang, t, letter, tile, isUsed }: KeyProps) {
  const isSpace = letter === ' ';
  return (
    <button
      className={`button ${styles.key}`}
      tabIndex={-1}
      data-letter={letter}
      lang={isSpace ? undefined : lang}
      aria-label={isSpace ? t('spell.space') : undefined}
      aria-disabled={isUsed}
      onClick={() => isUsed || desk.write(desk.getSnapshot().text + letter, tile)}
    >
      {isSpace ? <Icon path={SPACE} /> : letter}
    </button>
  );
});

function RubOut({ desk, t }: Props): ReactNode {
  const rubOut = (): void => desk.write(characters(desk.getSnapshot().text).slice(0, -1).join(''));
  return (
    <button
      className={`button ${styles.key} ${styles.rubOut}`}
      tabIndex={-1}
      aria-label={t('spell.rub-out')}
      onClick={rubOut}
    >
      <Icon path={RUB_OUT} />
    </button>
  );
}

interface KeyboardProps extends Props {
  readonly keys: readonly string[];
  readonly isAbc: boolean;
}

/** The game's own keyboard. A device's would suggest the spelling, whatever the field asked of it. */
export const Keyboard: FC<KeyboardProps> = memo(function Keyboard({ keys, isAbc, ...props }) {
  const rows = keyRowsOf({ keys, lang: props.lang }, isAbc);
  const columns = Math.max(...rows.map((row) => row.length), (rows.at(-1)?.length ?? 0) + 3);
  return (
    <div
      className={styles.keyboard}
      style={{ '--columns': columns, '--rows': rows.length } as CSSProperties}
    >
      {rows.map((row, at) => (
        <div key={at} className={styles.row}>
          {[...(at === rows.length - 1 ? [' '] : []), ...row].map((letter) => (
            <Key key={letter} letter={letter} {...props} />
          ))}
          {at === rows.length - 1 && <RubOut {...props} />}
        </div>
      ))}
    </div>
  );
});

interface TilesProps extends Props {
  readonly tiles: readonly string[];
  readonly used: readonly number[];
}

/** The jumbled letters. One that is used keeps its place, so that nothing moves under a finger. */
export function Tiles({ tiles, used, ...props }: TilesProps): ReactNode {
  return (
    <div className={styles.tiles} style={{ '--count': tiles.length + 1 } as CSSProperties}>
      {tiles.map((letter, tile) => (
        <Key key={tile} {...{ letter, tile }} isUsed={used.includes(tile)} {...props} />
      ))}
      <RubOut {...props} />
    </div>
  );
}
