// What a check's configs depend on is learned by loading them, not by reading their text.
import { join, posix } from 'node:path';
import { type CheckContext, parseJson, type Task } from '@sentiness/check-sdk';
import { findPackage, groupBy, isUnder, launcherEnv, readIfPresent } from '@sentiness/kit';
import * as z from 'zod/mini';
import OBSERVER from '../../../programs/observe.ts?program';
import type { Project } from '../../project/project.js';
import { Stamps } from '../../services/cache/disk.js';
import type { Consulted } from '../../services/policy/policy.js';
import { type Call, callCheck } from '../../services/tools/call-check.js';

const texts = z.array(z.string());
const seenSchema = z.object({
  read: texts,
  probed: texts,
  listed: texts,
  variables: texts,
  /** Why the lists may lack something. */
  gaps: texts,
});

type Seen = z.infer<typeof seenSchema>;
type Job = Pick<Task, 'folder' | 'env'> & { readonly config: string };

/** Each config is loaded where the tasks that may use it run, and with their variables. */
function jobsFor(configs: readonly string[], tasks: readonly Task[]): readonly Job[] {
  return configs.flatMap((config) => {
    const home = posix.dirname(config);
    const near = tasks.filter(({ folder }) => isUnder(home, folder) || isUnder(folder, config));
    const places = near.length > 0 ? near : tasks.length > 0 ? tasks : [{ folder: home }];
    return places.map((place) => ({ ...place, config }));
  });
}

async function load(ctx: CheckContext, tool: string, jobs: readonly Job[]): Promise<Seen> {
  const [{ folder = '.', env = {} } = {}] = jobs;
  const home = await ctx.folders.scratch();
  const installed = await findPackage(ctx.fs, join(ctx.cwd, folder), tool);
  const list = jobs.map((job) => ({
    cwd: join(ctx.cwd, job.folder),
    config: join(ctx.cwd, job.config),
  }));
  const [program, report] = [join(home, 'observe.mjs'), join(home, 'seen.json')];
  await ctx.fs.writeFile(program, OBSERVER);
  await ctx.fs.writeFile(
    join(home, 'jobs.json'),
    JSON.stringify({ jobs: list, tool: installed?.folder ?? ctx.cwd }),
  );
  await ctx.fs.rm(report, { force: true });
  const { stderr } = await ctx.process.execFile(process.execPath, [program], {
    // jiti would keep compiled configs in node_modules.
    env: { ...env, ...launcherEnv(installed, { ...ctx.env, ...env }), JITI_FS_CACHE: 'false' },
  });
  const text = await readIfPresent(ctx.fs, report);
  if (text === undefined)
    return { read: [], probed: [], listed: [], variables: [], gaps: [stderr] };
  return parseJson(seenSchema, text, 'What the config loads');
}

/** Loads `configs` as they stand in `call.cwd`. If that fails, the tool's own run will say why. */
export async function observe(
  project: Project,
  call: Call & { readonly cwd: string },
  configs: readonly string[],
): Promise<Consulted> {
  const { id, check, requested } = call.loaded;
  const present = (requested.tasks ?? []).filter(({ folder }) =>
    call.sides.projectFiles.some((file) => isUnder(folder, file)),
  );
  const groups = groupBy(jobsFor(configs, present), ({ env }) => JSON.stringify(env));
  const answer = await callCheck(project, call, async (ctx) => {
    const all: Seen[] = [];
    for (const jobs of groups.values())
      all.push(await load(ctx, check.tool?.npmPackage ?? id, jobs));
    return all;
  });
  const all = 'value' in answer ? answer.value : [];
  const gaps = 'failure' in answer ? [answer.failure] : all.flatMap((one) => one.gaps);
  if (gaps.length > 0) project.logger.debug(`${id} is not cached. Of its config: ${gaps[0]}`);
  const stamps = new Stamps(project);
  const pathsIn = (list: 'read' | 'probed' | 'listed'): readonly string[] => [
    ...new Set(all.flatMap((one) => one[list].map((path) => stamps.realPathOf(call.cwd, path)))),
  ];
  return {
    read: pathsIn('read'),
    probed: pathsIn('probed'),
    listed: pathsIn('listed'),
    variables: [...new Set(all.flatMap(({ variables }) => variables))].sort(),
    isComplete: gaps.length === 0,
  };
}
