// The page's server: who may ask, and where each request goes.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '@sentiness/kit';
import type { Queue } from '@sentiness/review';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as z from 'zod/mini';
import { requireFolder } from '../../project/branches.js';
import { describeFailure, SentinessError } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import {
  addedProjects,
  addProject,
  type ListedProject,
} from '../../use-cases/projects/project-list.js';
import { gateRoutes } from './gate-routes.js';
import { projectRoutes } from './project-routes.js';
import { queueRoutes } from './queue-routes.js';
import { reviewRoutes } from './review-routes.js';
import type { ReviewRuns } from './review-runs.js';
import { settingsRoutes } from './settings-routes.js';
import { body, type InProject, word } from './site.js';

export type Site = {
  readonly host: Host;
  readonly port: number;
  readonly token: string;
  readonly current: ListedProject;
  readonly runs: ReviewRuns;
};

const MAX_BODY_MB = 1;

const SHELL = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sentiness</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/page.css">
<script type="module" src="/page.js"></script>
<body><noscript>This page needs JavaScript.</noscript></body>
</html>
`;

const STATUSES: readonly (readonly [RegExp, ContentfulStatusCode])[] = [
  [/^NO_TOKEN$/, 401],
  [/^FOREIGN_SITE$/, 403],
  [/_NOT_FOUND$/, 404],
  [/^(REVIEW_(UNDECIDED|RUNNING)|PROJECT_HAS_REVIEWS)$/, 409],
  [/^TOO_LARGE$/, 413],
  [/^(INTERNAL|SYSTEM)$/, 500],
];

const routes = new Hono<InProject>()
  .get('/projects', (c) => {
    const { host, project: current } = c.var;
    return c.json([current, ...addedProjects(host).filter(({ id }) => id !== current.id)]);
  })
  .post('/projects', body(z.strictObject({ source: word })), async (c) =>
    c.json(await addProject(c.var.host, c.req.valid('json').source)),
  )
  .use('/projects/:project/*', (c, next) => {
    const { host, project: current } = c.var;
    const id = c.req.param('project');
    const project = id === current.id ? current : addedProjects(host).find((one) => one.id === id);
    if (!project)
      throw new SentinessError(
        'PROJECT_NOT_FOUND',
        'There is no such project. It may have been removed.',
      );
    // One whose folder has gone can still be taken off the list.
    if (c.req.method !== 'DELETE') requireFolder(project.folder);
    c.set('project', project);
    c.set('host', { ...host, cwd: project.folder });
    return next();
  })
  .route('/projects/:project', projectRoutes)
  .route('/projects/:project', settingsRoutes)
  .route('/projects/:project', gateRoutes)
  .route('/projects/:project', reviewRoutes)
  .route('/projects/:project', queueRoutes);

/** What the page may ask for, and what it gets. */
export type Api = typeof routes;

/** Another site can reach loopback through a name that it controls, or from its own page. */
function refuseForeign({ port }: Site): MiddlewareHandler {
  const ours = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return (c, next) => {
    const [host = '', origin] = [c.req.header('host'), c.req.header('origin')];
    if (ours.includes(host) && (origin === undefined || origin === `http://${host}`)) return next();
    throw new SentinessError(
      'FOREIGN_SITE',
      'Only the page itself may ask. Open the link that `sentiness ui` printed.',
    );
  };
}

function requireToken({ token }: Site): MiddlewareHandler {
  return (c, next) => {
    // By hash, so that the time it takes tells nothing of the token.
    if (sha256(c.req.header('authorization') ?? '') === sha256(`Bearer ${token}`)) return next();
    throw new SentinessError(
      'NO_TOKEN',
      'This needs the token of the running page. Open the link that `sentiness ui` printed.',
    );
  };
}

function answerFailure(thrown: Error, c: Context): Response {
  const isBadRequest = thrown instanceof HTTPException;
  const error = isBadRequest ? { code: 'USAGE', message: thrown.message } : describeFailure(thrown);
  return c.json({ error }, STATUSES.find(([codes]) => codes.test(error.code))?.[1] ?? 400);
}

export function createApp(site: Site): Hono<InProject> {
  const { host, current, runs } = site;
  const queues = new Map<string, Queue>();
  const asset = (name: string): string =>
    readFileSync(join(dirname(host.cliPath), 'ui', name), 'utf8');
  const [self, none] = [["'self'"], ["'none'"]];
  const contentSecurityPolicy = {
    ...{ defaultSrc: none, baseUri: none, formAction: none, frameAncestors: none },
    ...{ scriptSrc: self, styleSrc: self, connectSrc: self, imgSrc: ['data:'] },
  };
  const onError = (): never => {
    throw new SentinessError('TOO_LARGE', `A request may hold ${MAX_BODY_MB} MB. Send less.`);
  };
  return new Hono<InProject>()
    .onError(answerFailure)
    .use(
      secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }),
      refuseForeign(site),
    )
    .use('/api/*', requireToken(site), bodyLimit({ maxSize: MAX_BODY_MB * 2 ** 20, onError }))
    .use((c, next) => {
      c.header('Cache-Control', 'no-store');
      c.set('host', host);
      c.set('project', current);
      c.set('runs', runs);
      c.set('queues', queues);
      return next();
    })
    .route('/api', routes)
    .all('/api/*', () => {
      throw new SentinessError('ROUTE_NOT_FOUND', 'There is no such route. Load the page again.');
    })
    .get('/page.js', (c) =>
      c.body(asset('page.js'), 200, { 'Content-Type': 'text/javascript; charset=utf-8' }),
    )
    .get('/page.css', (c) =>
      c.body(asset('page.css'), 200, { 'Content-Type': 'text/css; charset=utf-8' }),
    )
    .get('*', (c) => c.html(SHELL));
}
