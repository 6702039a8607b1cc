import chalk, { type ChalkInstance } from 'chalk';
import type { TextProps } from 'ink';

import {
  createElement,
  Fragment,
  isValidElement,
  useContext,
  type Context,
  type ReactNode,
} from 'react';

/*
 * The bundle puts this in place of Ink's Text. A board is hundreds of coloured pieces inside a few
 * lines, and Ink makes each a component and a node of its own, to be updated on every key. Here a
 * line becomes one string, so React leaves it alone unless it has changed.
 */

type Paint = (text: string) => string;

const MODIFIERS = ['bold', 'italic', 'underline', 'strikethrough', 'inverse'] as const;

function tinted(
  brush: ChalkInstance,
  colour: string | undefined,
  isBackground: boolean,
): ChalkInstance {
  if (!colour) return brush;
  const index = /^ansi256\((\d+)\)$/.exec(colour)?.[1];
  if (index === undefined)
    throw new RangeError(`${colour} is no colour of the kit. Use colour(n).`);
  return isBackground ? brush.bgAnsi256(Number(index)) : brush.ansi256(Number(index));
}

const paints = new Map<string, Paint>();

/** The same style always gives the same function, which React then sees as unchanged. */
function paintFor(style: TextProps, background = style.backgroundColor): Paint {
  let key = `${style.color ?? ''} ${background ?? ''} ${style.dimColor ? 'dim' : ''}`;
  for (const modifier of MODIFIERS) if (style[modifier]) key += modifier;
  let paint = paints.get(key);
  if (!paint) {
    const coloured = tinted(
      tinted(style.dimColor ? chalk.dim : chalk, style.color, false),
      background,
      true,
    );
    const brush = MODIFIERS.reduce(
      (so, modifier) => (style[modifier] ? so[modifier] : so),
      coloured,
    );
    paint = (text) => brush(text);
    paints.set(key, paint);
  }
  return paint;
}

const layouts = new Map<string, object>();

function layoutFor(wrap = 'wrap'): object {
  const layout = layouts.get(wrap) ?? {
    flexGrow: 0,
    flexShrink: 1,
    flexDirection: 'row',
    textWrap: wrap,
  };
  layouts.set(wrap, layout);
  return layout;
}

/** Makes the component. Ink does not export the context in which a Box passes on its background. */
export function textWithin(
  background: Context<string | undefined>,
): (props: TextProps) => ReactNode {
  /** Gives nothing if there is another component among the children, which only React can run. */
  function flatten(node: ReactNode): string | undefined {
    if (typeof node === 'string') return node;
    if (typeof node === 'number') return String(node);
    if (node === null || node === undefined || typeof node === 'boolean') return '';
    if (Array.isArray(node)) {
      const parts = node.map(flatten);
      return parts.includes(undefined) ? undefined : parts.join('');
    }
    if (!isValidElement<TextProps>(node) || (node.type !== Text && node.type !== Fragment))
      return undefined;
    const text = flatten(node.props.children);
    return text && paintFor(node.props)(text);
  }

  function Text(props: TextProps): ReactNode {
    const inherited = useContext(background);
    const { children, wrap, backgroundColor = inherited } = props;
    if (children === undefined || children === null) return null;
    const attributes = {
      style: layoutFor(wrap),
      internal_transform: paintFor(props, backgroundColor),
    };
    return createElement('ink-text', attributes, flatten(children) ?? children);
  }

  return Text;
}
