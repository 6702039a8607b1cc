// One route carries every request of a class. Ids and tokens are in the body, where no proxy logs them.
import { MAX_REQUEST, type Postbox, type Reply, type Trouble } from '@parlour/core/postbox-server';
import type { FastifyError, FastifyInstance, FastifyReply } from 'fastify';
import { wasReported } from '../db/connection.ts';
import { failed } from '../http/failures.ts';
import type { CheckHost } from '../http/host-key.ts';
import type { Limits } from '../http/limits.ts';
import { limitVisitors } from './limits.ts';

const STATUSES: Readonly<Record<Trouble, number>> = {
  update: 400,
  unknown: 403,
  'key-needed': 403,
  'wrong-key': 403,
  deleted: 410,
  ended: 410,
  expired: 410,
  full: 413,
  'too-large': 413,
  busy: 429,
  'too-many-keys': 429,
  away: 503,
  'no-server': 503,
};

interface Parts {
  /** Missing on a system that has no database. */
  readonly postbox?: Postbox;
  readonly limits: Limits;
  readonly checkHost: CheckHost;
}

const send = (reply: FastifyReply, result: Reply): FastifyReply =>
  reply
    .code('trouble' in result ? STATUSES[result.trouble] : 200)
    .header('Cache-Control', 'no-store')
    .send(result);

export function classRoutes(app: FastifyInstance, parts: Parts, done: () => void): void {
  const { postbox, limits, checkHost } = parts;
  const visitorAt = limitVisitors(checkHost);

  // That leaves JSON, which a page of another site cannot send.
  app.removeContentTypeParser('text/plain');
  app.setErrorHandler<FastifyError>((error, _, reply) => {
    const { statusCode = 500 } = error;
    if (statusCode < 500)
      return send(reply, { trouble: statusCode === 413 ? 'too-large' : 'update' });
    if (!wasReported(error)) failed(error);
    return send(reply, { trouble: 'away' });
  });

  app.post<{ Params: { name: string } }>(
    '/api/classes/:name',
    { bodyLimit: MAX_REQUEST },
    async ({ params, body, raw }, reply) => {
      const result = await postbox?.(params.name, body, visitorAt(limits.addressOf(raw)));
      return send(reply, result ?? { trouble: 'no-server' });
    },
  );
  done();
}
