import { Box } from 'ink';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { isRefusal, msg, type Message, type Page, type Translate } from '@parlour/core';
import { readFile, typedPath } from '../host/files.ts';
import { useKeys, type KeyHint } from '../kit/keys.ts';
import { TextField } from '../kit/text-field.tsx';
import { clickable } from '../text/line.ts';
import { yesOrNo } from '../text/yes-or-no.ts';
import { foot, titleBar } from './bars.ts';
import { choiceByDigit, firstCursor } from './choices.ts';
import { Lines } from './lines.tsx';
import { mouse } from './mouse.ts';
import { layOut } from './page-layout.ts';
import { QrScreen } from './qr-screen.tsx';
import { textColumns, type Scene } from './scene.ts';
import { copy } from './terminal.ts';

const FIELD = -1;
const WHEEL_ROWS = 3;

function textToCopy({ blocks }: Page, t: Translate): string {
  const parts = blocks.flatMap((block) => {
    if (block.kind === 'copy') return block.lines.map((line) => t(line));
    return block.kind === 'code' ? [block.link ?? block.code] : [];
  });
  return parts.join('\n');
}

/** Draws any page of the flow. */
export function PageScreen({ page, scene }: { page: Page; scene: Scene }): ReactNode {
  const { flow, t, window } = scene;
  const { field, choices } = page;
  const [wanted, setCursor] = useState(field ? FIELD : firstCursor(choices));
  const [scrolled, setScrolled] = useState(0);
  const [typed, setTyped] = useState(field?.initial ?? '');
  const [trouble, setTrouble] = useState<Message>();
  const [isCopied, setCopied] = useState(false);
  const [showsQr, setShowsQr] = useState(false);

  const first = field ? FIELD : 0;
  const cursor = Math.max(first, Math.min(wanted, choices.length - 1));
  const error = trouble ?? page.error;
  // Typing changes only the field, and a long page is too much work to lay out for every letter.
  const layout = useMemo(() => {
    const notices = isCopied ? [msg('cli.share.copied')] : scene.notices;
    return layOut(page, { ...scene, notices }, cursor, error);
  }, [page, scene, cursor, error, isCopied]);
  const hidden = layout.body.length - layout.bodyRows;
  const top = Math.min(scrolled, hidden);
  const copyable = textToCopy(page, t);
  const link = page.blocks.find((block) => block.kind === 'code')?.link;

  function move(step: number): void {
    const stops = choices.length - first;
    if (stops > 0) setCursor(((cursor - first + step + stops) % stops) + first);
  }

  /** The wheel reads on through the text, and then goes along the choices as far as their end. */
  function roll(step: 1 | -1): void {
    const scrolls = step > 0 ? top < hidden : top > 0 && cursor === first;
    if (scrolls) setScrolled(Math.max(0, Math.min(hidden, top + step * WHEEL_ROWS)));
    else setCursor(Math.max(first, cursor + step));
  }

  // Not every terminal lets a program fill the clipboard, so the text can then be selected too.
  useLayoutEffect(() => {
    mouse.lend(isCopied);
    return () => mouse.lend(false);
  }, [isCopied]);
  function copyText(): void {
    copy(copyable);
    setCopied(true);
  }

  function take(index: number): void {
    const choice = choices[index];
    if (!choice) return;
    setCursor(index);
    void flow.choose(choice.id);
  }

  function submit(text: string): void {
    setTrouble(undefined);
    if (field?.kind !== 'file') {
      setTyped('');
      void flow.answer(text);
      return;
    }
    const isList = field.paste && text.trim().includes('\n');
    const file = isList ? { name: '', data: text } : readFile(typedPath(text), field.maxBytes);
    if (isRefusal(file)) setTrouble(file.message);
    else void flow.give(file);
  }

  useKeys((key) => {
    const { name, text } = key;
    const choice = name === 'enter' ? choices[cursor] : choiceByDigit(choices, key);
    const isWheel = name === 'wheelUp' || name === 'wheelDown';
    const leaf = Math.max(1, layout.bodyRows - 1);
    setCopied(false);
    if (isWheel) roll(name === 'wheelDown' ? 1 : -1);
    else if (page.id === 'exit') void flow.choose(yesOrNo(text, t) === 'yes' ? 'yes' : 'back');
    else if (choice) take(choices.indexOf(choice));
    else if (name === 'escape') void flow.back();
    // The arrows read on through a long text before they move among the choices.
    else if (name === 'down' && top < hidden) setScrolled(top + 1);
    else if (name === 'up' && top > 0 && cursor === first) setScrolled(top - 1);
    else if (name === 'down' || name === 'right' || name === 'tab') move(1);
    else if (name === 'up' || name === 'left') move(-1);
    else if (name === 'home') setCursor(first);
    else if (name === 'end') setCursor(choices.length - 1);
    else if (name === 'pageDown' || text === ' ') setScrolled(Math.min(hidden, top + leaf));
    else if (name === 'pageUp') setScrolled(Math.max(0, top - leaf));
    else if (link && /^[rк]$/i.test(text)) setShowsQr(true);
    else if (copyable && /^[cс]$/i.test(text)) copyText();
    else return false;
    return true;
  }, 'page');

  if (link && showsQr)
    return <QrScreen link={link} scene={scene} onClose={() => setShowsQr(false)} />;

  const hint = (shown: unknown, key: string, action: string): KeyHint[] =>
    shown ? [[key, t(`cli.key.${action}`)]] : [];
  const hints =
    page.id === 'exit'
      ? [
          ...hint(true, t('cli.answer.yes').charAt(0).toUpperCase(), 'leave'),
          [t('cli.key.any'), t('cli.key.stay'), 'Esc'] as const,
        ]
      : [
          ...hint(
            hidden > 0 || choices.length - first > 1,
            '↑↓',
            top < hidden ? 'scroll' : 'choose',
          ),
          ...hint(top < hidden && choices.length > 1, '←→', 'choose'),
          ...hint(copyable, 'C', 'copy'),
          ...hint(true, 'Enter', cursor === FIELD ? 'ok' : 'select'),
          ...hint(
            choices.some(({ role }) => role === 'back'),
            'Esc',
            'back',
          ),
          ...hint(link, 'R', 'qr'),
        ];
  const columns = textColumns(window);
  const body = layout.body
    .slice(top, top + layout.bodyRows)
    .map((line) => (copyable ? clickable(line, copyText) : line));
  const place =
    hidden > 0
      ? `${top > 0 ? '↑' : ''}${top < hidden ? '↓' : ''} ${top + layout.bodyRows}/${layout.body.length}`
      : '';

  return (
    <>
      <Lines lines={[titleBar(t(page.title), place, window.columns, page.game)]} />
      <Box
        flexDirection="column"
        flexGrow={1}
        flexBasis={0}
        overflowY="hidden"
        width={columns}
        alignSelf="center"
        paddingTop={layout.margin}
      >
        <Lines lines={[...body, ...layout.above]} />
        {field && cursor === FIELD && (
          <TextField
            value={typed}
            onChange={setTyped}
            onSubmit={submit}
            columns={columns}
            numeric={field.kind === 'number'}
            secret={field.kind === 'secret'}
            multiline={field.kind === 'file' || field.kind === 'long'}
            maxLength={field.kind === 'file' || field.kind === 'long' ? Infinity : undefined}
          />
        )}
        {field && cursor !== FIELD && (
          <Lines lines={[[{ text: '  …'.padEnd(columns), onClick: () => setCursor(FIELD) }]]} />
        )}
        <Lines lines={layout.below(take)} />
      </Box>
      <Lines lines={[foot(hints, window.columns)]} />
    </>
  );
}
