import { Box } from 'ink';
import { useMemo, useState, type ReactNode } from 'react';
import { isRefusal, msg, unfolded, type Message, type Page } from '@parlour/core';
import { useKeys } from '../../kit/keys.ts';
import { clickable } from '../../kit/text/line.ts';
import { yesOrNo } from '../../kit/text/yes-or-no.ts';
import { TextField } from '../../kit/text-field.tsx';
import { readFile, typedPath } from '../../platform/files.ts';
import { foot, titleBar } from './bars.ts';
import { choiceByDigit, firstCursor } from './choices.ts';
import { stepped } from './controls.ts';
import { Lines } from './lines.tsx';
import { layOutMoving } from './moving-layout.ts';
import { pageHints } from './page-hints.ts';
import { layOut } from './page-layout.ts';
import { QrScreen } from './qr-screen.tsx';
import type { Scene } from './scene.ts';
import { linkOn, useCopying } from './use-copying.ts';
import { useMoving } from './use-moving.ts';

const FIELD = -1;
const WHEEL_ROWS = 3;
/** How far Page Up and Page Down move among the choices, where there is no text to scroll. */
const PAGE_CHOICES = 15;

/** Draws any page of the flow. */
export function PageScreen({ page: whole, scene }: { page: Page; scene: Scene }): ReactNode {
  const page = useMemo(() => ({ ...whole, choices: unfolded(whole.choices) }), [whole]);
  const { flow, t, window } = scene;
  const { field, choices } = page;
  const [wanted, setCursor] = useState(field ? FIELD : firstCursor(choices));
  const [scrolled, setScrolled] = useState(0);
  const [typed, setTyped] = useState(field?.initial ?? '');
  const [trouble, setTrouble] = useState<Message>();
  const { copyText, isCopied, forget } = useCopying(page, t);
  const [showsSecret, setShowsSecret] = useState(false);
  const [showsQr, setShowsQr] = useState(false);

  const first = field ? FIELD : 0;
  const cursor = Math.max(first, Math.min(wanted, choices.length - 1));
  const error = trouble ?? page.error;
  const moving = useMoving(page, scene);
  // Typing changes only the field, and a long page is too much work to lay out for every letter.
  const layout = useMemo(() => {
    const notices = isCopied ? [msg('cli.share.copied')] : scene.notices;
    if (moving) return layOutMoving(moving, page, { ...scene, notices }, { cursor, error });
    return layOut(page, { ...scene, notices }, cursor, error);
  }, [page, scene, cursor, error, isCopied, moving]);
  const hidden = layout.body.length - layout.bodyRows;
  const top = Math.min(scrolled, hidden);
  const link = linkOn(page);
  const row = choices[cursor];
  const isInSecret = field?.kind === 'secret' && cursor === FIELD;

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
    const isSideways = name === 'left' || name === 'right' || text === ' ';
    const value = isSideways ? stepped(row?.control, name === 'left' ? -1 : 1) : undefined;
    forget();
    if (isWheel) roll(name === 'wheelDown' ? 1 : -1);
    else if (page.id === 'exit') void flow.choose(yesOrNo(text, t) === 'yes' ? 'yes' : 'back');
    else if (choice) take(choices.indexOf(choice));
    else if (row && value !== undefined) void flow.set(row.id, value);
    else if (name === 'tab' && isInSecret) setShowsSecret(!showsSecret);
    else if (name === 'escape') void flow.back();
    // The arrows read on through a long text before they move among the choices.
    else if (name === 'down' && top < hidden) setScrolled(top + 1);
    else if (name === 'up' && top > 0 && cursor === first) setScrolled(top - 1);
    else if (name === 'down' || name === 'right' || name === 'tab') move(1);
    else if (name === 'up' || name === 'left') move(-1);
    else if (name === 'home') setCursor(first);
    else if (name === 'end') setCursor(choices.length - 1);
    else if (name === 'pageDown' && hidden <= 0) setCursor(cursor + PAGE_CHOICES);
    else if (name === 'pageUp' && hidden <= 0) setCursor(cursor - PAGE_CHOICES);
    else if (name === 'pageDown' || text === ' ') setScrolled(Math.min(hidden, top + leaf));
    else if (name === 'pageUp') setScrolled(Math.max(0, top - leaf));
    else if (link && /^[rк]$/i.test(text)) setShowsQr(true);
    else if (copyText && /^[cс]$/i.test(text)) copyText();
    else return false;
    return true;
  }, 'page');

  if (link && showsQr)
    return <QrScreen link={link} scene={scene} onClose={() => setShowsQr(false)} />;

  const hints = pageHints(page, t, {
    top,
    hidden,
    isInField: cursor === FIELD,
    changes: stepped(row?.control, 1) !== undefined,
    copies: !!copyText,
    showsSecret,
  });
  const { columns } = layout;
  const body = layout.body
    .slice(top, top + layout.bodyRows)
    .map((line) => clickable(line, copyText));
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
            secret={isInSecret && !showsSecret}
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
