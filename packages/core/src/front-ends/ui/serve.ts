import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { hasErrorCode } from '@sentiness/kit';
import { refuseNesting } from '@sentiness/review';
import { SentinessError } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import { currentProject } from '../../use-cases/projects/project-list.js';
import { createApp } from './app.js';
import { ReviewRuns } from './review-runs.js';

const LOOPBACK = '127.0.0.1';

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((cause: unknown) => {
    if (!hasErrorCode(cause, 'EADDRINUSE', 'EACCES')) throw cause;
    const message = `Port ${port} is taken, or not yours to use. Name another, or leave out --port.`;
    throw new SentinessError('PORT_UNAVAILABLE', message, { cause });
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Serves the page until the process is told to stop, and all that it started has ended. Port 0 is any free one. */
export async function serve(
  outer: Host,
  wanted: number,
  onReady: (url: string) => Promise<void>,
): Promise<void> {
  refuseNesting(outer.env);
  // A worker would outlive Ctrl-C.
  const host = { ...outer, env: { ...outer.env, SENTINESS_WORKERS: '0' } };
  const current = await currentProject(host);
  const server = createServer();
  const port = await listen(server, wanted);
  const [token, runs] = [randomBytes(32).toString('base64url'), new ReviewRuns()];
  const app = createApp({ host, port, token, current, runs });
  const answers = new Set<Promise<Response>>();
  const answer = async (request: Request): Promise<Response> => {
    const pending = Promise.resolve(app.fetch(request));
    answers.add(pending);
    return pending.finally(() => answers.delete(pending));
  };
  server.on('request', getRequestListener(answer));
  try {
    await onReady(`http://${LOOPBACK}:${port}/?token=${token}`);
    if (!host.signal.aborted) await once(host.signal, 'abort');
  } finally {
    server.close().closeAllConnections();
    await Promise.allSettled(answers);
    await runs.allEnded();
  }
}
