import { Box } from 'ink';
import { useLayoutEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { printable, type Frame, type PlayScreen } from '@parlour/core';
import { TakesKeys, useKeys, type KeyHint } from '../../kit/keys.ts';
import { emoji } from '../../kit/theme.ts';
import { clock } from '../../platform/host.ts';
import { foot, titleBar } from './bars.ts';
import { boardSize, BoardLayout, type Remark } from './board-layout.tsx';
import { More } from './more.tsx';
import { roomAside, useRoom } from './room.ts';
import type { Scene } from './scene.ts';

/** Letters and digits belong to the games. */
const COMMANDS: Readonly<Record<string, string>> = { '?': 'rules', '!': 'hint', '*': 'mute' };

/** A letter this soon after the game's last key was meant for the game, and is no `q` to leave. */
const STILL_TYPING_MS = 1000;

export function remarksOn(frame: Frame, { t, board }: Scene): Remark[] {
  const { status, mood = 'plain' } = frame;
  const isNews = mood !== 'refused' && mood !== 'hint';
  // Before the first move there is no news, only the situation, and the board shows that.
  const isWaiting = frame.events.length === 0 && !frame.mood;
  // A message with a spoken form stands for something that a board draws.
  const news =
    isWaiting && !frame.prompt.spoken ? [frame.prompt] : frame.said.filter(({ spoken }) => !spoken);
  const said = board.tellsNews && isNews ? [] : news;
  const standing = mood === 'hint' ? [] : (frame.hint?.why ?? []);
  if (status === 'playing')
    return [
      { text: t(said), mood },
      { text: t(standing), mood: 'hint' },
    ];
  // The outcome comes first, so that it is never the part that is cut off.
  return [
    { text: t(frame.conclusion), mood: frame.outcome === 'playing' ? 'plain' : frame.outcome },
    { text: frame.events.length > 0 ? t(said) : '', mood: 'plain' },
  ];
}

function stickerRemarks({ stickers = [] }: PlayScreen, { t }: Scene): Remark[] {
  if (stickers.length === 0) return [];
  const names = stickers.map(({ picture, word }) => `${emoji(picture, '*')} ${printable(word)}`);
  const text = `${t('places.stickers', { count: stickers.length })} ${names.join(' ')}`;
  return [{ text, mood: 'good' }];
}

export function Play({ screen, scene }: { screen: PlayScreen; scene: Scene }): ReactNode {
  const { flow, t, lang, muted, window, board } = scene;
  const { match, options } = screen;
  const frame = useSyncExternalStore(match.subscribe, match.getSnapshot);
  const room = useRoom(screen.room);
  const isOver = frame.status !== 'playing';
  const [showsMore, setShowsMore] = useState(false);
  const offers = (id: string | undefined): boolean =>
    screen.choices.some((choice) => choice.id === id);
  const further = screen.choices.find(({ isOnward }) => isOnward);
  const choose = (id: string): void => void flow.choose(id);

  useLayoutEffect(() => {
    if (!showsMore) return undefined;
    match.pause('menu', true);
    return () => match.pause('menu', false);
  }, [match, showsMore]);

  const typedAt = useRef(-Infinity);
  useKeys(({ name, text }) => {
    if (showsMore) {
      if (name === 'tab') setShowsMore(false);
      return name === 'tab';
    }
    const command = name === 'character' ? COMMANDS[text] : undefined;
    if (!isOver) typedAt.current = clock.now();
    if (name === 'tab') setShowsMore(true);
    else if (command && offers(command)) choose(command);
    else if (isOver && name === 'enter') choose('again');
    else if (!isOver && further && text.toLowerCase() === 'n') choose(further.id);
    else if (!isOver || name !== 'character') return false;
    else if (clock.now() - typedAt.current < STILL_TYPING_MS) return true;
    else if (text.toLowerCase() === 't' && offers('turning-point')) choose('turning-point');
    else if (text.toLowerCase() === 'n' && further) choose(further.id);
    else return false;
    return true;
  }, 'commands');
  useKeys(({ name }) => {
    if (name === 'escape' && !showsMore) void flow.back();
  }, 'page');

  const hint = (id: string, key: string, action = id): KeyHint[] =>
    offers(id) ? [[key, t(`cli.key.${action}`)]] : [];
  const onward: KeyHint[] = room ? [['Enter', t('room.standings')]] : hint('again', 'Enter');
  const furtherHint: KeyHint[] = further ? [['N', t(further.label)]] : [];
  const hints = (boardHints: readonly KeyHint[]): KeyHint[] =>
    isOver
      ? [...onward, ...furtherHint, ...hint('turning-point', 'T'), ...hint('back', 'Esc')]
      : [
          ...furtherHint,
          ...boardHints,
          ...hint('rules', '?'),
          ...(frame.hasHint ? hint('hint', '!') : []),
          ...hint('mute', '*', muted ? 'unmute' : 'mute'),
          ...hint('back', 'Esc'),
        ];
  const remarks: Remark[] = [
    ...scene.notices.map((notice) => ({ text: t(notice), mood: 'refused' as const })),
    ...(room?.trouble ? [{ text: t(room.trouble), mood: 'refused' as const }] : []),
    ...remarksOn(frame, scene).toSpliced(1, 0, ...stickerRemarks(screen, scene)),
  ];
  const asides = [screen.subtitle ? t(screen.subtitle) : '', ...(room ? roomAside(room, t) : [])];
  const subtitle = asides.join(' · ');

  return (
    <>
      {showsMore && (
        <More screen={screen} scene={scene} remarks={remarks} onClose={() => setShowsMore(false)} />
      )}
      <Box flexDirection="column" flexGrow={1} display={showsMore ? 'none' : 'flex'}>
        <BoardLayout
          scene={scene}
          title={titleBar(t(screen.title), subtitle, window.columns, screen.game)}
          remarks={remarks}
          foot={(boardHints) =>
            foot(hints(boardHints), window.columns, [
              ['Tab', t(isOver ? 'cli.key.more' : 'cli.key.menu')],
            ])
          }
        >
          <TakesKeys value={!isOver && !showsMore}>
            <board.Board
              {...{ frame, match, t, lang, options, muted, choose }}
              isInRoom={!!room}
              voiceOver={screen.voiceOver}
              readsAloud={scene.reading.aloud && !muted}
              size={boardSize(window)}
            />
          </TakesKeys>
        </BoardLayout>
      </Box>
    </>
  );
}
