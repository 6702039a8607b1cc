import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { tone } from './theme.ts';

/** A framed column. The frame takes two rows and, with its padding, four columns. */
export function Panel(props: BoxProps & { readonly children?: ReactNode }): ReactNode {
  return (
    <Box
      flexDirection="column"
      borderStyle="round"
      borderColor={tone.wood.color}
      paddingX={1}
      {...props}
    />
  );
}
