// Sends one request, and tells a server that is away from a host that has none.
import * as v from 'valibot';
import { parseJson } from '../../base/json.ts';
import { ABILITIES, type Host } from '../../shell/host.ts';
import { MAX_REQUEST } from './limits.ts';
import { PROTOCOL, REQUESTS, troubleSchema } from './requests.ts';
import type { AnswerTo, RequestName, RequestOf } from './requests.ts';
import type { Status, Trouble } from './status.ts';

/** Ends a sync early. It never leaves this folder: `statusOf` catches it. */
export class Stopped extends Error {
  readonly trouble: Trouble;
  constructor(trouble: Trouble) {
    super(trouble);
    this.trouble = trouble;
  }
}

export async function statusOf(work: () => Promise<unknown>): Promise<Status> {
  try {
    await work();
    return 'ok';
  } catch (error) {
    if (error instanceof Stopped) return error.trouble;
    throw error;
  }
}

/** A terminal keeps to the class's own server, so that no other is ever shown its token. */
export function siteFor(host: Host, kept?: string): string | undefined {
  const site = (ABILITIES[host.medium].reachOtherSites ? kept : undefined) ?? host.siteUrl;
  return site?.trim().replace(/\/?$/, '/');
}

export interface Sender {
  readonly site: string | undefined;
  readonly classId: string;
  readonly token: string;
  /** Whether a server has ever answered here. If so, a stranger's page is a proxy's or a hotel's. */
  readonly hasAnswered: boolean;
}

export type Ask = <Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
) => Promise<AnswerTo<Name>>;

/** How hosts of static files answer a POST: with their index page, or by refusing the method. */
const STATIC = [200, 400, 403, 404, 405, 501];

export function asker({ post }: Host, { site, classId, token, hasAnswered }: Sender): Ask {
  return async (name, request) => {
    if (!post || site === undefined) throw new Stopped('no-server');
    const body = JSON.stringify({ protocol: PROTOCOL, class: classId, token, ...request });
    if (body.length > MAX_REQUEST) throw new Stopped('too-large');
    const response = await post(`${site}api/classes/${name}`, body).catch(() => undefined);
    if (!response) throw new Stopped('away');
    const data = parseJson(response.text);
    if (v.is(troubleSchema, data)) throw new Stopped(data.trouble);
    // Some answers are empty, and not any JSON may pass for one.
    const answer = v.safeParse(v.object({ answer: REQUESTS[name].answer }), data);
    if (answer.success) return answer.output.answer;
    if (response.status === 413) throw new Stopped('too-large');
    throw new Stopped(!hasAnswered && STATIC.includes(response.status) ? 'no-server' : 'away');
  };
}
