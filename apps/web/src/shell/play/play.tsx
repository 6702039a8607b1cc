import type { PlayScreen } from '@parlour/core';
import {
  lazy,
  Suspense,
  useCallback,
  useDeferredValue,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import type { Track } from '../../kit/feature.ts';
import type { Board, ViewProps } from '../site/views.ts';
import { BoardArea } from './board-area.tsx';
import { Confetti } from './confetti.tsx';
import { MessageLine } from './message-line.tsx';
import { PlayAgain } from './play-again.tsx';
import styles from './play.module.css';
import { Rehearsal } from './rehearsal.tsx';
import { TopBar } from './top-bar.tsx';
import { usePauseWhenHidden } from './use-pause-when-hidden.ts';

const Onward = lazy(async () => ({ default: (await import('./onward.tsx')).Onward }));

interface Props extends ViewProps<PlayScreen> {
  readonly Board: Board;
  /** A room's standings, whose code loads with the room. */
  readonly Track?: Track;
}

/** Everything around a game's own screen: commands, narration and the outcome. */
export function Play(props: Props): ReactNode {
  const { screen, flow, t, lang, muted, Board, Track } = props;
  const { match, choices, options, room, stickers = [] } = screen;
  const onward = choices.filter(({ isOnward }) => isOnward);
  const frame = useSyncExternalStore(match.subscribe, match.getSnapshot);
  const again = choices.find(({ id }) => id === 'again');
  const choose = useCallback((id: string) => void flow.choose(id), [flow]);
  const onMore = useCallback((isOpen: boolean) => match.pause('more', isOpen), [match]);
  usePauseWhenHidden(match);
  // The winning move is drawn first, and its confetti a frame later.
  const isCheered = useDeferredValue(frame.outcome === 'won');

  return (
    <div className={styles.table} data-screen="play" data-status={frame.status}>
      <TopBar
        title={screen.title}
        subtitle={screen.subtitle}
        commands={choices}
        onMore={onMore}
        {...{ muted, t, choose }}
      />
      <main className={styles.main} data-room={!!room}>
        {room && Track && <Track {...{ room, t }} />}
        <MessageLine frame={frame} t={t}>
          {again && <PlayAgain label={t(again.label)} {...{ t, choose }} />}
        </MessageLine>
        <BoardArea label={t('web.board')}>
          <Board
            key={screen.matchId}
            isInRoom={!!room}
            voiceOver={screen.voiceOver}
            {...{ frame, match, choose, options, t, lang, muted }}
          />
        </BoardArea>
        {(onward.length > 0 || stickers.length > 0) && (
          <Suspense>
            <Onward {...{ stickers, onward, choose, t }} />
          </Suspense>
        )}
      </main>
      <Rehearsal
        match={match}
        draw={(frame) => (
          <>
            <MessageLine frame={frame} t={t}>
              {frame.status !== 'playing' && (
                <PlayAgain label={t('choice.again')} {...{ t, choose }} />
              )}
            </MessageLine>
            <BoardArea label="">
              <Board {...{ frame, choose, options, t, lang, muted }} />
            </BoardArea>
          </>
        )}
      />
      {isCheered && <Confetti />}
    </div>
  );
}
