import type { Choice, Message, Translate } from '@parlour/core';
import {
  memo,
  useContext,
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type FC,
  type ReactNode,
} from 'react';
import { digitOf } from '../../kit/digits.ts';
import { Icon } from '../../kit/icon.tsx';
import { useKeys } from '../../kit/use-keys.ts';
import { useMedia } from '../../kit/use-media.ts';
import { ReaderContext } from '../../platform/sound/use-reader.ts';
import { commandIcons } from './icons.ts';
import styles from './top-bar.module.css';

/** Letters and digits belong to the games. */
const KEYS: Readonly<Record<string, string>> = { rules: '?', hint: '!', mute: '*', back: 'Escape' };

/** What fits beside the title on a phone, in play and afterwards. The rest go under More. */
const IN_PLAY = ['hint', 'rules', 'mute'];
const AFTERWARDS = ['replay', 'share', 'mute'];

/** Where the title's longest word, or a subtitle, would break beside five buttons, one of them gives way. */
const BUTTONS_PX = 244;
const LETTER_PX = 12;
const SUBTITLE_PX = 140;

interface Props {
  readonly title: Message;
  readonly subtitle?: Message;
  readonly commands: readonly Choice[];
  readonly muted: boolean;
  readonly t: Translate;
  readonly choose: (id: string) => void;
  /** Told when the More menu opens and closes, since it covers the board. */
  readonly onMore?: (isOpen: boolean) => void;
}

export const TopBar: FC<Props> = memo(function TopBar(props) {
  const { title, subtitle, commands, muted, t, choose, onMore } = props;
  const [showsMore, setShowsMore] = useState(false);
  const more = useRef<HTMLDetailsElement>(null);
  const closeMore = (): void => more.current?.removeAttribute('open');
  const back = commands.find(({ id }) => id === 'back');
  const letters = Math.max(
    ...t(title)
      .split(' ')
      .map((word) => word.length),
  );
  const needed = BUTTONS_PX + Math.max(letters * LETTER_PX, subtitle ? SUBTITLE_PX : 0);
  // The bar runs along the window's shorter side, on any window where it could be tight.
  const isTight = useMedia(`(width < ${needed}px), (height < ${needed}px)`);
  // A child would press this loudspeaker to hear the message again, and lose the voice.
  const { reader } = useContext(ReaderContext);
  const wanted = (commands.some(({ id }) => id === 'resign') ? IN_PLAY : AFTERWARDS).filter(
    (id) => id !== 'mute' || !(isTight || reader),
  );
  const onBar = wanted.flatMap((name) => commands.filter(({ id }) => id === name));
  const others = commands.filter(
    ({ id, isOnward }) => !isOnward && ![...wanted, 'again', 'back'].includes(id),
  );

  function takeKey({ key, repeat }: KeyboardEvent): boolean {
    const command = commands.find(({ id }) => KEYS[id] === key);
    if (command && !repeat) choose(command.id);
    return command !== undefined;
  }

  useKeys((event) => {
    if (event.key !== 'Escape') return digitOf(event) === undefined && takeKey(event);
    if (!more.current?.open) return false;
    closeMore();
    more.current.querySelector('summary')?.focus();
    return true;
  }, 'first');
  useKeys(takeKey, 'last');

  useEffect(() => {
    if (!showsMore) return undefined;
    onMore?.(true);
    return () => onMore?.(false);
  }, [showsMore, onMore]);

  // A tap elsewhere need not move the focus, so losing it is not enough to close More.
  useEffect(() => {
    function onTap({ target }: Event): void {
      if (!more.current?.contains(target as Node)) more.current?.removeAttribute('open');
    }
    addEventListener('pointerdown', onTap);
    return () => removeEventListener('pointerdown', onTap);
  }, []);

  const button = ({ id, label }: Choice): ReactNode => (
    <button
      key={id}
      className="button quiet"
      data-choice={id}
      aria-keyshortcuts={KEYS[id]}
      aria-pressed={id === 'mute' ? !muted : undefined}
      // A click must not take the keyboard away from the game.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        closeMore();
        choose(id);
      }}
    >
      <Icon path={commandIcons[id === 'mute' && muted ? 'muted' : id]} />
      <span>{t(label)}</span>
      {KEYS[id]?.length === 1 && <kbd aria-hidden="true">{KEYS[id]}</kbd>}
    </button>
  );

  return (
    <header className={styles.bar}>
      {back && button(back)}
      <div className={styles.title} style={{ '--letters': letters } as CSSProperties}>
        <h1>{t(title)}</h1>
        {subtitle && <p>{t(subtitle)}</p>}
      </div>
      {onBar.map(button)}
      {others.length > 0 && (
        <details
          ref={more}
          className={styles.more}
          onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}
          onBlur={({ currentTarget, relatedTarget }) => {
            if (!currentTarget.contains(relatedTarget)) closeMore();
          }}
        >
          <summary className="button quiet" data-choice="more">
            <Icon path={commandIcons.more} />
            <span>{t('web.more')}</span>
          </summary>
          <div className="card">{others.map(button)}</div>
        </details>
      )}
    </header>
  );
});
