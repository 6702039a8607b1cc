import { testPostbox } from '../postbox.ts';
import { pupilOn, teacherOn } from './devices.ts';

/** Two pupils who have opened their cards, and a week's work. */
export async function smallClass(teacherHost = {}) {
  const server = testPostbox();
  const teacher = teacherOn(server.host(teacherHost));
  await teacher.change({ card: 'ana' }, { card: 'ben' }, { set: 'week 1' });
  const ana = await pupilOn(server.host(), teacher.key, 'ana');
  const ben = await pupilOn(server.host(), teacher.key, 'ben');
  await Promise.all([ana.sync(), ben.sync()]);
  async function secondLaptop() {
    const laptop = teacherOn(server.host(), teacher.key);
    await laptop.sync({ isRecovery: true });
    return laptop;
  }
  return { server, teacher, ana, ben, secondLaptop };
}
