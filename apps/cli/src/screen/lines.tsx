import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Line } from '../text/line.ts';

const Row = memo(
  function Row({ line }: { readonly line: Line }): ReactNode {
    return (
      <Text wrap="truncate">
        {line.length === 0 && ' '}
        {line.map(({ text, style }, index) => (
          <Text key={index} {...style}>
            {text}
          </Text>
        ))}
      </Text>
    );
  },
  (before, after) => JSON.stringify(before.line) === JSON.stringify(after.line),
);

/** Text that is already laid out, so that its height is known and it can be scrolled. */
export function Lines({ lines }: { readonly lines: readonly Line[] }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map((line, index) => (
        <Row key={index} line={line} />
      ))}
    </Box>
  );
}
