/** Arabic, Persian and full-width digits all keep their value in their last four bits. */
export const plainDigits = (text: string): string =>
  text.replace(/[٠-٩۰-۹０-９]/g, (digit) => `${digit.charCodeAt(0) & 0xf}`);
