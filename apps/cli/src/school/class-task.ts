// What every command of a class does around its task.
import { msg, type Message, type Refusal, type Translate } from '@parlour/core';
import { classTasks, type ClassTasks, type Synced } from '@parlour/core/class-tasks';
import { complain } from '../kit/text/print.ts';
import { accepted, type Call } from '../shell/commands/command.ts';
import { Failure, WRONG_USAGE } from '../shell/commands/failure.ts';

export type Task<T> = (tasks: ClassTasks, name: string) => Promise<T | Refusal>;

/** What the terminal can say more exactly than a page. */
const ADVICE: Partial<Record<string, Message>> = {
  'key-needed': msg('cli.class.key-variable'),
  'wrong-key': msg('cli.class.key-variable'),
};

/** Does a task, says on standard error if the server is not up to date, and begins the JSON. */
export async function perform<T extends Synced>(
  call: Call,
  task: Task<T>,
): Promise<T & { t: Translate; head: object }> {
  // A guest stores nothing, and a class whose key is not stored is lost.
  if (call.guest)
    throw new Failure(WRONG_USAGE, msg('cli.usage.clash', { flags: ['--guest', 'class'] }));
  const { t } = await call.translation();
  const tasks = classTasks(call.host, (warning) => complain(t(warning)));
  const done = accepted(await task(tasks, call.words[1] ?? ''));
  const { schoolClass, status } = done;
  if (status === 'no-server' && !call.host.siteUrl) complain(t('cli.class.no-url'));
  else if (status !== 'ok') complain(t(ADVICE[status] ?? msg(`postbox.refused.${status}`)));
  return {
    ...done,
    t,
    head: { class: { id: schoolClass.id, name: schoolClass.name }, server: status },
  };
}
