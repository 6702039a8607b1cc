import { characters, directionOf, type Match } from '@parlour/core';
import { createDesk, headingOf, helpWith } from '@parlour/core/spell';
import type { Event, Move, View } from '@parlour/core/spell';
import { useContext, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { isShellKey } from '../../kit/digits.ts';
import type { GameScreenProps } from '../../kit/game-screen.ts';
import { Icon } from '../../kit/icon.tsx';
import { Scroller } from '../../kit/scroller.tsx';
import { useKeys } from '../../kit/use-keys.ts';
import { WordPicture } from '../../kit/word-picture.tsx';
import { ReaderContext } from '../../platform/sound/use-reader.ts';
import { createVoice } from '../../platform/sound/voice.ts';
import { Bumble } from './bumble.tsx';
import { Comb } from './comb.tsx';
import { Field } from './field.tsx';
import { Keyboard, Tiles } from './keys.tsx';
import { Compared, Shown } from './letters.tsx';
import { Results } from './results.tsx';
import styles from './screen.module.css';

type Props = GameScreenProps<View, Move, Event>;

const ICONS = {
  hear: 'M4 9v6h4l5 4V5L8 9zm12 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12',
  peek: 'M2 12q10-14 20 0-10 14-20 0m10-3a3 3 0 1 0 .1 0',
  look: 'M3 9q9 11 18 0M6 12l-2 4m8-1.5V19m6-7 2 4',
  write: 'm5 13 5 5 9-12',
  review: 'M4 12h15m-6-6 6 6-6 6',
};

function Playing(props: Props & { readonly match: Match<View, Move, Event> }): ReactNode {
  const { frame, match, t, options, muted, choose } = props;
  const { view } = frame;
  const { cue, last, lang, keys, turn } = view;
  const noVoice = options['no-voice'] === true;
  const { reader, isStarting: isWaiting } = useContext(ReaderContext);
  const news = reader?.speechOf;
  const [desk] = useState(() => {
    const voice = createVoice();
    return createDesk(match, props.voiceOver?.(voice) ?? voice, { noVoice, muted });
  });
  useEffect(
    () => desk.open({ noVoice, muted, news, isWaiting }),
    [desk, noVoice, muted, news, isWaiting],
  );
  const state = useSyncExternalStore(desk.subscribe, desk.getSnapshot);
  const { step, action, shown, text, used, canHear, canLook, isSpeaking, task } = state;
  const { note, outline } = state;

  // The field hears its own keys. These come while it is away, or the focus is elsewhere.
  useKeys((event) => {
    const { key } = event;
    if (key === 'Enter') desk.proceed();
    else if (key === 'ArrowUp') (canHear ? desk.hear : desk.look)();
    else if (key === 'Backspace') desk.write(characters(text).slice(0, -1).join(''));
    else if (key === 'Dead') desk.write(text);
    else if (characters(key).length !== 1 || isShellKey(event)) return false;
    else desk.write((text + key).trimStart());
    return key !== 'Dead';
  });

  if (!cue) return null;
  const dir = directionOf(cue.word);
  const slip = step === 'review' ? last : undefined;
  const advice = slip ? helpWith(slip) : [];
  const lookLabel = t(cue.seen === false ? 'spell.show' : 'spell.look');
  // A test checks nothing as it goes.
  const deed = view.isTest && action === 'write' ? 'review' : action;
  const isGlad = last?.right === true && text === '';
  const mood = isSpeaking ? 'speaking' : slip ? 'thinking' : isGlad ? 'glad' : 'calm';
  return (
    <div
      className={`${styles.screen} ${styles.playing}`}
      data-step={step}
      data-action={action}
      // A click leaves the focus in the field, so that typing and Enter work as before.
      onMouseDown={(event) => event.target instanceof HTMLInputElement || event.preventDefault()}
    >
      <Comb view={view} current={slip ? undefined : cue.index} t={t} />
      <div className={styles.talk}>
        <Bumble key={turn} mood={mood} cheers={last?.right === true} />
        <div className={styles.bubble}>
          {cue.picture && !slip && <WordPicture picture={cue.picture} className={styles.picture} />}
          <Scroller topic={turn} aria-live={reader ? 'off' : 'polite'}>
            {!slip && <small>{t(headingOf(cue, view.total))}</small>}
            {slip || !cue.clue ? (
              <p key="task">{t(advice.length > 0 ? advice : task)}</p>
            ) : (
              <p key="clue" lang={lang} dir={dir} translate="no">
                {cue.clue}
              </p>
            )}
            {outline && (
              <p className={styles.outline} lang={lang} dir={dir} translate="no">
                {outline}
              </p>
            )}
          </Scroller>
          {canHear && (
            <button
              className={`button ${styles.hear}`}
              aria-label={t('spell.hear')}
              title={t('spell.hear')}
              data-speaking={isSpeaking || undefined}
              onClick={desk.hear}
            >
              <Icon path={ICONS.hear} />
            </button>
          )}
        </div>
      </div>
      <div className={`card ${styles.slate}`} dir={dir}>
        {slip && <Compared verdict={slip} {...{ lang, t }} />}
        <div aria-live="polite">{shown && <Shown key={turn} word={shown} lang={lang} />}</div>
        {step === 'write' && (
          <Field
            {...{ desk, text, lang, choose }}
            label={t('spell.prompt')}
            hasKeys={keys.length > 0 || !!cue.tiles}
          />
        )}
        <p className={styles.note} dir="auto" aria-live="polite">
          {note && t(note)}
        </p>
      </div>
      <div className={styles.actions}>
        {step === 'write' && (
          <button className={`button ${styles.pass}`} onClick={desk.pass}>
            {t('spell.move.pass')}
          </button>
        )}
        {/* It keeps its place while unseen, as a voice that fails would else move the next button. */}
        {step === 'write' && (
          <button
            className="button"
            style={{ visibility: canLook ? undefined : 'hidden' }}
            aria-label={lookLabel}
            title={lookLabel}
            onClick={desk.look}
          >
            <Icon path={ICONS.peek} />
          </button>
        )}
        <button className={`button primary ${styles.proceed}`} onClick={desk.proceed}>
          <Icon path={ICONS[deed]} />
          <span>{t(`spell.do.${deed}`)}</span>
          <kbd aria-hidden="true">{t('web.enterKey')}</kbd>
        </button>
      </div>
      <div
        className={styles.tray}
        dir={dir}
        role="group"
        aria-label={t('spell.keys')}
        translate="no"
      >
        {step === 'write' && cue.tiles && <Tiles tiles={cue.tiles} {...{ used, desk, lang, t }} />}
        {step === 'write' && !cue.tiles && (
          <Keyboard {...{ keys, desk, lang, t }} isAbc={options['abc-keys'] === true} />
        )}
      </div>
    </div>
  );
}

export function Screen(props: Props): ReactNode {
  const { frame, match, t } = props;
  if (match && frame.view.cue) return <Playing {...props} match={match} />;
  return <Results view={frame.view} t={t} />;
}
