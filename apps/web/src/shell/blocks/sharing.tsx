import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import type { BlockProps } from '../../kit/feature.ts';
import { QrCode } from './qr-code.tsx';
import styles from './sharing.module.css';

interface CopyProps extends Pick<BlockProps<'copy'>, 't'> {
  readonly text: string;
  /** What the box is called, unless that follows from its kind. */
  readonly name?: string;
  readonly label: string;
  readonly kind: 'lines' | 'code';
}

/** Text with a button that copies it. Where the clipboard is out of reach, it selects the text. */
export function Copyable({ text, name, label, kind, t }: CopyProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; outcome: 'copied' | 'selected' }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: 'copied' });
    } catch {
      box.current?.focus();
      box.current?.select();
      setLast({ text, outcome: 'selected' });
    }
  }

  return (
    <div className={styles.copyable}>
      <textarea
        ref={box}
        readOnly
        dir={kind === 'code' ? 'ltr' : undefined}
        data-kind={kind}
        aria-label={name ?? t(`web.copy.${kind}`)}
        rows={text.split('\n').length}
        wrap={kind === 'code' ? 'off' : undefined}
        value={text}
      />
      <button className="button" onClick={() => void copy()}>
        <Icon path="M9 9h11v12H9zM5 15H4V3h11v2" />
        {label}
      </button>
      <span role="status">{last?.text === text && t(`web.copy.${last.outcome}`)}</span>
    </div>
  );
}

export function CopyLines({ block, t }: BlockProps<'copy'>): ReactNode {
  const text = block.lines.map((line) => t(line)).join('\n');
  return <Copyable kind="lines" text={text} label={t('web.copy.result')} t={t} />;
}

export function ShareCode({ block: { code, link }, t }: BlockProps<'code'>): ReactNode {
  return (
    <div className={styles.code}>
      <Copyable kind="code" text={link ?? code} label={t('web.copy.link')} t={t} />
      {link && <QrCode text={link} t={t} />}
    </div>
  );
}

export function Download({ block, t }: BlockProps<'download'>): ReactNode {
  const { label, name, type, text } = block;
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([text], { type }));
    link.current?.setAttribute('href', url);
    return () => URL.revokeObjectURL(url);
  }, [type, text]);
  return (
    <a ref={link} className={label ? 'button' : 'button primary'} download={name}>
      <Icon path="M12 3v12m-5-5 5 5 5-5M4 20h16" />
      {label ? t(label) : t('web.download', { name })}
    </a>
  );
}
