import { numbered, type Choice, type Flow, type Page } from '@parlour/core';
import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { inReadingOrder } from '../../kit/arrows.ts';
import { digitOf } from '../../kit/digits.ts';
import { useKeptFocus } from '../../kit/use-kept-focus.ts';
import { useKeys } from '../../kit/use-keys.ts';

const ARROWS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

/** The choices that are plain buttons. A form's rows take Tab and their own keys, and have no number. */
export const buttonsOf = (choices: readonly Choice[]): Choice[] =>
  choices.filter(({ control, isFolded }) => !control && !isFolded);

function cursorOf(page: Page): string | undefined {
  const choices = buttonsOf(page.choices);
  const withRole = (wanted: string): Page['choices'] =>
    choices.filter(({ role }) => role === wanted);
  // A form with no main action is read from its top.
  const others = choices.length < page.choices.length ? [] : choices;
  return [...withRole('primary'), ...withRole('current'), ...numbered(others), ...others][0]?.id;
}

const buttonsIn = (root: HTMLElement | null): HTMLElement[] => [
  ...(root?.querySelectorAll<HTMLElement>(
    ':is(button, summary)[data-choice]:not(details:not([open]) button)',
  ) ?? []),
];

const isInView = (element?: HTMLElement): boolean =>
  element !== undefined && element.getBoundingClientRect().bottom <= innerHeight;

interface Menu {
  readonly root: RefObject<HTMLElement | null>;
  readonly heading: RefObject<HTMLHeadingElement | null>;
}

/** Numbers, arrows, Enter and Escape for a page, and where its focus starts. */
export function useMenu(page: Page, flow: Flow): Menu {
  const root = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const cursor = cursorOf(page);
  // A visit's first page is read from its top. Later ones start at their cursor.
  const [isFirstPage] = useState(() => !document.querySelector('[data-screen]'));
  const firstCursor = useRef(cursor);
  const [hasAnswers] = useState(() => page.choices.some(({ isAnswer }) => isAnswer));

  useLayoutEffect(() => {
    scrollTo(0, 0);
    const field = root.current?.querySelector<HTMLElement>('.field');
    const button = buttonsIn(root.current).find(
      ({ dataset }) => dataset.choice === firstCursor.current,
    );
    // Going down to the field would hide the answers that can simply be pressed.
    const isFieldFirst = field && (!hasAnswers || isInView(field));
    const start = isFieldFirst
      ? field
      : !isFirstPage && isInView(button)
        ? button
        : heading.current;
    // A browser would bring something near the foot to the middle, and hide the top of the page.
    start?.focus({ preventScroll: isInView(start) });
  }, [isFirstPage, hasAnswers]);
  useKeptFocus(heading);

  useKeys((event) => {
    const { key, target } = event;
    const buttons = buttonsIn(root.current);
    const start = buttons.find(({ dataset }) => dataset.choice === cursor);
    const at = buttons.findIndex((button) => button === target);
    const step = ARROWS[inReadingOrder(key, document.dir)];
    if (step) {
      // Above a long text, arrows scroll until the choices come into view.
      const first = start ?? buttons[0];
      if (at < 0 && !isInView(first)) return false;
      (at < 0 ? first : buttons.at((at + step) % buttons.length))?.focus();
      return true;
    }
    // Leaving would throw away whatever has been typed or pasted.
    if (target instanceof HTMLTextAreaElement && !target.readOnly && target.value) return false;
    const digit = digitOf(event);
    const picked = digit ? numbered(buttonsOf(page.choices))[digit - 1]?.id : undefined;
    const id = key === 'Enter' && target === heading.current ? cursor : picked;
    if (id !== undefined) void flow.choose(id);
    else if (key === 'Escape') void flow.back();
    return id !== undefined || key === 'Escape';
  });

  return { root, heading };
}
