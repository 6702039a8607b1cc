import type { Session } from '../shell/session.ts';

export type DayName = (date: string) => string;

/** Such as “13 Mar” or, with a `weekday`, “Fri 13 Mar”, in the order of the device's own country. */
export function dayNames(session: Session, weekday?: 'short'): DayName {
  const lang = session.lang();
  const locale = session.host.locales.find((tag) => new RegExp(`^${lang}-[A-Z]{2}$`).test(tag));
  let format: Intl.DateTimeFormat | undefined;
  return (date) => {
    format ??= new Intl.DateTimeFormat(locale ?? lang, {
      ...{ weekday, day: 'numeric', month: 'short' },
      ...{ timeZone: 'UTC', calendar: 'gregory' },
    });
    return format.format(new Date(date));
  };
}
