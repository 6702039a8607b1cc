import { addDays } from '../../base/date.ts';
import { FORMAT } from '../../engine/record.ts';
import { audienceOf, lastDayOf, type Pupil, type SchoolClass } from './class.ts';
import { assignmentOf, type PupilPost } from './post.ts';

/** Long enough to catch up after a half term away. */
const DAYS_KEPT = 60;

/** What a pupil's card opens. It names no other pupil and no group, and holds no results. */
export function publishedFor(schoolClass: SchoolClass, pupil: Pupil, today: string): PupilPost {
  const since = addDays(today, -DAYS_KEPT);
  return {
    format: FORMAT,
    class: { name: schoolClass.name },
    pupil: { id: pupil.id, name: pupil.name, picture: pupil.picture },
    work: schoolClass.work
      .filter((work) => !work.isPast && lastDayOf(work) >= since && audienceOf(work)(pupil))
      .map((work) => {
        const { kind, due, retestOf, voice } = work;
        return { ...assignmentOf(work), kind, due, retestOf, voice };
      }),
  };
}
