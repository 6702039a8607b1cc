// Tells a class's codes from other text, without loading what reads them.

export const looksLikeCard = (text: string): boolean =>
  /(^\s*|#|%23)card(1|[il][\s-]\w{4})/i.test(text);

export const looksLikeClassKey = (text: string): boolean =>
  /^\s*key[1il][\s\p{Pd}]*\w{4}/iu.test(text);
