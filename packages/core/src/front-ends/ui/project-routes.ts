// One project: its branches and its links.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { branchOf } from '@sentiness/review';
import { Hono } from 'hono';
import { validator } from 'hono/validator';
import * as z from 'zod/mini';
import {
  type Branch,
  type Distance,
  findTip,
  listBranches,
  type Tip,
  withDistances,
} from '../../project/branches.js';
import { fetchAll } from '../../project/remotes.js';
import { asCheckedOut, chooseBase } from '../../project/snapshot/base.js';
import type { Repository } from '../../project/snapshot/repository.js';
import { type ListedProject, removeProject } from '../../use-cases/projects/project-list.js';
import { readSettings, setLink } from '../../use-cases/projects/settings.js';
import { offerLink, openLinked } from '../../use-cases/review/links.js';
import { body, type InProject, parsed, repositoryIn, word } from './site.js';

const BRANCHES_A_PAGE = 25;

const BranchQuerySchema = z.object({
  filter: z.string(),
  page: z.string().check(z.regex(/^\d{1,6}$/)),
});

/** The branch that the gate would compare a new branch with. */
async function baseBranchOf(
  project: ListedProject,
  repository: Repository,
): Promise<Tip | undefined> {
  const { head } = repository;
  if (head === undefined) return undefined;
  const configured = readSettings(project).base;
  const seen = asCheckedOut(repository, head);
  const choice = await chooseBase({ repository: seen, head, env: {}, flag: undefined, configured });
  return 'ref' in choice && choice.note === undefined ? findTip(repository, choice.ref) : undefined;
}

export const projectRoutes = new Hono<InProject>()
  .get('/', async (c) => {
    const repository = await repositoryIn(c);
    const fetched = statSync(join(repository.gitFolder, 'FETCH_HEAD'), { throwIfNoEntry: false });
    return c.json({
      branch: repository.branch,
      base: (await baseBranchOf(c.var.project, repository))?.ref,
      refs: (await listBranches(repository)).map(({ ref }) => ref),
      hasRemote: Boolean(await repository.git.answer(['remote'])),
      // A fetch that fails leaves the file empty.
      fetchedAt: fetched?.size ? fetched.mtime.toISOString() : undefined,
    });
  })
  .delete('/', async (c) => {
    await removeProject(c.var.host, c.var.project);
    return c.json({});
  })
  .post('/fetch', async (c) => {
    await fetchAll(c.var.host, (await repositoryIn(c)).root);
    return c.json({});
  })
  .get(
    '/branches',
    validator('query', (value) => parsed(BranchQuerySchema, value)),
    async (c) => {
      const { filter, page } = c.req.valid('query');
      const repository = await repositoryIn(c);
      const base = await baseBranchOf(c.var.project, repository);
      const matching = (await listBranches(repository)).filter(({ name, subject }) =>
        `${name} ${subject}`.toLowerCase().includes(filter.trim().toLowerCase()),
      );
      // Git counts for one branch at a time, so only those in sight are counted.
      const shown = matching.slice(Number(page) * BRANCHES_A_PAGE).slice(0, BRANCHES_A_PAGE);
      const counted: readonly (Branch & Partial<Distance>)[] = base
        ? await withDistances(repository, shown, base)
        : shown;
      return c.json({
        total: matching.length,
        pageSize: BRANCHES_A_PAGE,
        branches: counted.map((one) => ({
          ...one,
          isBase: branchOf(one.ref) === branchOf(base?.ref ?? ''),
        })),
      });
    },
  )
  .get(
    '/links',
    validator('query', (value) => parsed(z.object({ head: z.string() }), value)),
    async (c) => {
      const { host, project } = c.var;
      const site = { host, root: project.folder, ref: c.req.valid('query').head };
      const { review, obstacle, problem } = readSettings(project);
      const offers = await Promise.all(review.links.map((link) => offerLink(site, link)));
      const links = offers.map(({ branches, suggested, ...link }) => ({
        ...link,
        refs: branches.map(({ ref }) => ref),
        suggested: suggested?.ref,
      }));
      return c.json({ obstacle: obstacle ?? problem, links });
    },
  )
  .put(
    '/links',
    body(z.strictObject({ package: word, repository: z.optional(word) })),
    async (c) => {
      const { host, project } = c.var;
      const { package: name, repository } = c.req.valid('json');
      if (repository !== undefined)
        await openLinked({ host, root: project.folder, ref: undefined }, repository);
      setLink(project, name, repository);
      return c.json({});
    },
  );
