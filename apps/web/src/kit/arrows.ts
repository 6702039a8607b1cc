const MIRRORED: Readonly<Record<string, string>> = {
  ArrowLeft: 'ArrowRight',
  ArrowRight: 'ArrowLeft',
};

/** A key as it would be among things that run from left to right, where Right means onward. */
export const inReadingOrder = (key: string, direction?: string): string =>
  direction === 'rtl' ? (MIRRORED[key] ?? key) : key;
