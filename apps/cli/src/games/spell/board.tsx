import { Box, Text } from 'ink';
import { useLayoutEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { printable, type Match } from '@parlour/core';
import { speechOf } from '@parlour/core/read-aloud';
import { createDesk, headingOf, helpWith, starsOf, tallyOf } from '@parlour/core/spell';
import type { Event, Move, View } from '@parlour/core/spell';
import { clip, Lines, Panel, span, TextField, tone, widthOf, wrap } from '../../kit/index.ts';
import { useKeyHints, useKeys, type BoardProps, type KeyHint, type Line } from '../../kit/index.ts';
import { hasEmoji } from '../../platform/locale.ts';
import { createVoice } from '../../platform/sound/voice.ts';
import { bee, BEE_COLUMNS } from './bee.ts';
import { comparison, jumbleRows, progress, wordRows } from './letters.ts';
import { results } from './results.ts';

type Props = BoardProps<View, Move, Event>;

const [WIDTH, LARGE_WIDTH] = [76, 108];
const FIELD_COLUMNS = 36;
const widthIn = ({ size }: Props): number =>
  Math.min(size.large ? LARGE_WIDTH : WIDTH, size.columns) - 4;

interface PageProps extends Props {
  readonly heading: string;
  /** What Bumble says. */
  readonly bubble: string;
  /** A remark at the foot, where there is room for one. */
  readonly note?: string;
  readonly mood: Parameters<typeof bee>[0];
  readonly lines: readonly Line[];
  /** The place of the word that is being worked on. */
  readonly current?: number;
  readonly children?: ReactNode;
}

/** The frame: progress, Bumble and what she says, and the letters. A small one has no room for her. */
function Page(props: PageProps): ReactNode {
  const { frame, size, heading, bubble, note, mood, lines, current, children } = props;
  const { compact } = size;
  const columns = widthIn(props);
  const room = compact ? columns : columns - BEE_COLUMNS;
  const rows = compact ? Math.max(0, size.rows - 3 - lines.length - (children ? 1 : 0)) : 4;
  const said = bubble ? wrap(printable(bubble), room) : [];
  const noted = note ? wrap(note, columns) : [];
  const hasRoom = !compact || said.length + noted.length <= rows;
  const shown = said.slice(0, rows).map((line, at) => {
    return [span(at === rows - 1 ? clip(said.slice(at).join(' '), room) : line)];
  });
  return (
    <Panel
      width={columns + 4}
      minHeight={compact ? size.rows - (frame.view.cue ? 0 : 1) : size.large ? 21 : 15}
    >
      <Box justifyContent="space-between">
        <Text bold {...tone.blue}>
          {heading}
        </Text>
        <Lines lines={[progress(frame.view, current, columns - widthOf(heading) - 1)]} />
      </Box>
      <Box marginTop={compact ? 0 : 1} alignItems="center">
        {!compact && (
          <Box width={BEE_COLUMNS}>
            <Lines lines={bee(mood)} />
          </Box>
        )}
        {shown.length > 0 && <Lines lines={shown} />}
      </Box>
      <Box
        flexGrow={1}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
        rowGap={compact ? 0 : 1}
      >
        {lines.length > 0 && <Lines lines={lines} />}
        {children && <Box>{children}</Box>}
      </Box>
      {noted.length > 0 && hasRoom && (
        <Box justifyContent="center">
          <Lines lines={noted.map((line) => [span(line, tone.faint)])} />
        </Box>
      )}
    </Panel>
  );
}

function Playing(props: Props & { readonly match: Match<View, Move, Event> }): ReactNode {
  const { frame, match, t, options, muted, size } = props;
  const { cue, last, total } = frame.view;
  const noVoice = options['no-voice'] === true;
  const [desk] = useState(() => {
    const voice = createVoice(process.env);
    return createDesk(match, props.voiceOver?.(voice) ?? voice, { noVoice, muted });
  });
  const { readsAloud, lang } = props;
  useLayoutEffect(
    () =>
      desk.open({
        noVoice,
        muted,
        news: readsAloud ? (said) => speechOf(said, { t, lang }) : undefined,
      }),
    [desk, noVoice, muted, readsAloud, t, lang],
  );
  const state = useSyncExternalStore(desk.subscribe, desk.getSnapshot);
  const { step, action, shown, text, used, canHear, canLook, task, note, outline } = state;

  useKeys((key) => {
    if (key.name === 'enter') desk.proceed();
    else if (key.name === 'up' && canHear) desk.hear();
    else if (key.name === 'left' || key.name === 'up') desk.look();
    else if (key.name === 'down') desk.pass();
    else if (key.name === 'character') desk.write(key.text.trim());
    return key.name === 'character';
  });
  const hints: (KeyHint | false)[] = [
    ['Enter', t(`spell.key.${frame.view.isTest && action === 'write' ? 'review' : action}`)],
    canHear && action !== 'hear' && ['↑', t('spell.key.hear')],
    canLook && step === 'write' && [canHear ? '←' : '↑', t('spell.key.peek')],
    step === 'write' && ['↓', t('spell.key.pass')],
  ];
  useKeyHints(hints.filter((hint) => hint !== false));

  if (!cue) return null;
  const columns = widthIn(props);
  const mood = state.isSpeaking ? 'speaking' : last?.right ? 'glad' : 'calm';
  if (step === 'review' && last) {
    const lines = comparison(last, t, columns);
    const heading = t('spell.step.review');
    return <Page {...props} {...{ heading, mood, lines }} bubble={t(helpWith(last))} />;
  }
  const tiles = cue.tiles ?? [];
  const pick = (at: number): void => desk.write(text + (tiles[at] ?? ''), at);
  const letters =
    step === 'look'
      ? wordRows(shown ?? '', columns, size.large)
      : jumbleRows(tiles, used, { columns, large: size.large }, pick);
  return (
    <Page
      {...props}
      heading={[hasEmoji && cue.picture, t(headingOf(cue, total))].filter(Boolean).join(' ')}
      bubble={cue.clue ?? (size.compact && step === 'write' ? '' : t(task))}
      mood={mood}
      current={cue.index}
      lines={outline ? [[span(printable(outline), { bold: true })]] : letters}
      note={note && t(note)}
    >
      {step === 'write' && (
        <TextField
          value={text}
          onChange={desk.write}
          onSubmit={desk.proceed}
          columns={Math.min(FIELD_COLUMNS, columns)}
        />
      )}
    </Page>
  );
}

/** The end of a game, or a moment of its replay. */
function Watching(props: Props): ReactNode {
  const { frame, t, size } = props;
  const { view } = frame;
  const columns = widthIn(props);
  const stars = t(tallyOf(view));
  const lines =
    view.cue && view.last
      ? comparison(view.last, t, columns)
      : results(view, columns, size.rows - (size.compact ? 4 : 9));
  const bubble = size.compact ? '' : '★ '.repeat(starsOf(view));
  const mood = view.status === 'won' ? 'glad' : 'calm';
  return <Page {...props} {...{ lines, bubble, mood }} heading={stars} />;
}

export function Board(props: Props): ReactNode {
  const { frame, match } = props;
  return match && frame.view.cue ? <Playing {...props} match={match} /> : <Watching {...props} />;
}
