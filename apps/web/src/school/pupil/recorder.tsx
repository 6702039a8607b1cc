import { verbatim, type Flow } from '@parlour/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { BlockProps } from '../../kit/feature.ts';
import { Icon } from '../../kit/icon.tsx';
import { createClipPlayer } from '../../platform/sound/clip-player.ts';
import styles from './recorder.module.css';
import { usePass } from './use-pass.ts';

const MICROPHONE = 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-4 5a7 7 0 0 0 14 0m-7 7v3';
const [PLAY, NEXT] = ['M8 5v14l11-7z', 'M4 12h15m-6-6 6 6-6 6'];

/** Shows the teacher each word and sentence in turn, and lists them to be heard or said again. */
export function Recorder({ block, flow, t }: BlockProps<'recorder'> & { flow: Flow }): ReactNode {
  const { lines, lang, longestSeconds, isToGive } = block;
  const { left, isBusy, trouble, start, next, stop } = usePass(flow, longestSeconds);
  const [player] = useState(createClipPlayer);
  const main = useRef<HTMLButtonElement>(null);
  const [at] = left;
  const line = at === undefined ? undefined : lines[at];
  const isListening = line !== undefined;
  useEffect(() => {
    // Space and Enter then go on to the next line.
    if (isListening) main.current?.focus();
    return () => player.stop();
  }, [isListening, player]);

  const missing = lines.flatMap(({ clip }, place) => (clip ? [] : place));
  const wanted = missing.length > 0 ? missing : lines.map((_, place) => place);
  const deed = missing.length === lines.length ? 'start' : missing.length > 0 ? 'rest' : 'again';
  const counts = { count: lines.length - missing.length, total: lines.length };
  return (
    <div className={styles.recorder} data-listening={isListening}>
      {line ? (
        <div className={styles.prompt} aria-live="polite">
          <small>{t(`recording.say.${line.kind}`, { count: left.length })}</small>
          <strong lang={lang} dir="auto" translate="no" data-kind={line.kind}>
            {t(verbatim(line.text))}
          </strong>
        </div>
      ) : (
        <p>{t('recording.intro')}</p>
      )}
      {trouble && (
        <p className={styles.trouble} role="alert">
          {t(`recording.trouble.${trouble}`, { seconds: longestSeconds })}
        </p>
      )}
      <div className={styles.buttons}>
        <button
          ref={main}
          className={`button ${line || missing.length > 0 ? 'primary' : ''}`}
          aria-disabled={!line && isBusy}
          onClick={() => (line ? next() : isBusy || start(wanted))}
        >
          <Icon path={line ? NEXT : MICROPHONE} />
          {t(`recording.${line ? 'next' : deed}`)}
        </button>
        {line && (
          <button className="button" onClick={stop}>
            {t('recording.stop')}
          </button>
        )}
        {!line && isToGive && !isBusy && (
          <button
            className={`button ${missing.length === 0 ? 'primary' : ''}`}
            data-choice="give-recording"
            onClick={() => void flow.choose('give-recording')}
          >
            {t('recording.give')}
          </button>
        )}
      </div>
      <p>{t('recording.count', counts)}</p>
      <ol className={styles.lines} hidden={isListening}>
        {lines.map(({ text, kind, clip }, place) => (
          <li key={text} data-kind={kind}>
            <span lang={lang} dir="auto" translate="no">
              {t(verbatim(text))}
            </span>
            {clip && (
              <button
                className="button"
                aria-label={t('recording.hear', { text })}
                onClick={() => void player.play([clip])}
              >
                <Icon path={PLAY} />
              </button>
            )}
            <button
              className="button quiet"
              aria-label={t('recording.one', { text })}
              onClick={() => isBusy || start([place])}
            >
              <Icon path={MICROPHONE} />
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
