import { memo, type FC } from 'react';

/** A line drawing on a 24 by 24 grid, in the colour of the text. It is decoration. */
export const Icon: FC<{ readonly path: string | undefined }> = memo(function Icon({ path }) {
  return (
    path && (
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    )
  );
});
