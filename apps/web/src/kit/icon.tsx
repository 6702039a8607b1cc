import type { ReactNode } from 'react';

/** A line drawing on a 24 by 24 grid, in the colour of the text. It is decoration. */
export function Icon({ path }: { readonly path: string | undefined }): ReactNode {
  return (
    path && (
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    )
  );
}
