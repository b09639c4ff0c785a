// What git's hooks run. Each says its verdict in a few lines, and returns the exit code.
import { text as readAll } from 'node:stream/consumers';
import { oneLine, shorten } from '@sentiness/kit';
import { CONFIG_FILES } from '../../model/own-paths.js';
import { exitCodeFor } from '../../model/verdict.js';
import type { Project } from '../../project/project.js';
import { commitSnapshot } from '../../project/snapshot/committed.js';
import type { Repository } from '../../project/snapshot/repository.js';
import { renderAgent } from '../../reporter/formats/agent.js';
import { headline } from '../../reporter/formats/wording.js';
import type { RunRequest } from '../../runner/plan/request.js';
import type { Progress } from '../../runner/run.js';
import { loadConfig } from '../../services/registry/load-check.js';
import { SentinessError } from '../../system/errors.js';
import { checkChange } from '../../use-cases/check/check.js';
import { baseOfPush } from './push-base.js';

export type Verdict = { readonly exitCode: number; readonly text: string };

type PushedRef = { readonly name: string; readonly localId: string; readonly remoteId: string };

// <local ref> <local id> <remote ref> <remote id>. The local ref is as typed, spaces and all.
const PUSH_LINE = /^.+ ([0-9a-f]{40,64}) (?:refs\/heads\/)?(\S+) ([0-9a-f]{40,64})$/;

async function judge(
  project: Project,
  subject: string,
  request: RunRequest,
  progress: Progress,
): Promise<Verdict> {
  const { report } = await checkChange(project, request, progress);
  const { title, detail } = headline(report);
  const { blocking, totals } = report.summary;
  const hasNews = blocking || totals.warning > 0 || report.waivers.length > 0 || report.unexamined;
  const account = hasNews ? renderAgent(report) : `${title}: ${detail}\n`;
  return { exitCode: exitCodeFor(report), text: `Sentiness, ${oneLine(subject)}: ${account}` };
}

export async function judgeCommit(project: Project, progress: Progress): Promise<Verdict> {
  const request: RunRequest = { trigger: 'pre-commit', subject: 'index' };
  const { exitCode, text } = await judge(project, 'staged changes', request, progress);
  const advice = 'Nothing was committed. Fix this, `git add` the fix, and commit again.\n';
  return { exitCode, text: exitCode === 0 ? text : text + advice };
}

function parsePushedRef(line: string): PushedRef {
  const [, localId, name, remoteId] = PUSH_LINE.exec(line) ?? [];
  if (localId && name && remoteId) return { name, localId, remoteId };
  const message = `"${shorten(line, 120)}" is not a line that git gives to pre-push. Pass the hook's input on unchanged.`;
  throw new SentinessError('USAGE', message);
}

/** pre-commit (pre-commit.com) reads the input itself, and passes on the first ref in variables. */
async function pushedRefs({ env, stdin }: Project['host']): Promise<readonly PushedRef[]> {
  const name = env.PRE_COMMIT_REMOTE_BRANCH?.replace(/^refs\/heads\//, '');
  if (!name) return (await readAll(stdin())).split(/\r?\n/).filter(Boolean).map(parsePushedRef);
  const localId = env.PRE_COMMIT_TO_REF ?? env.PRE_COMMIT_LOCAL_BRANCH ?? 'HEAD';
  return [{ name, localId, remoteId: env.PRE_COMMIT_FROM_REF ?? '0'.repeat(40) }];
}

/** `undefined` for the zeros of a deleted or new ref, and for a tag of something else. */
function commitOf({ git }: Repository, id: string): Promise<string | undefined> {
  return git.answer(['rev-parse', '--verify', '--quiet', `${id}^{commit}`]);
}

/** Notes, and branches such as `gh-pages`, do not. */
async function holdsProject(
  { prefix }: Project,
  { git }: Repository,
  commit: string,
): Promise<boolean> {
  const landmarks = [...CONFIG_FILES, 'package.json'].map((name) => `:(literal)${prefix}${name}`);
  return (await git.records(['ls-tree', '-z', commit, '--', ...landmarks])).length > 0;
}

/** The run that judges the tip of one pushed ref, or `undefined` if there is nothing to judge. */
async function requestFor(
  project: Project,
  repository: Repository,
  { localId, remoteId }: PushedRef,
): Promise<RunRequest | undefined> {
  const commit = await commitOf(repository, localId);
  if (commit === undefined || !(await holdsProject(project, repository, commit))) return undefined;
  const config = await loadConfig(project, await commitSnapshot(project, repository, commit));
  const site = { git: repository.git, prefix: project.prefix, configuredBase: config.base };
  const base = await baseOfPush(site, {
    commit,
    remoteCommit: await commitOf(repository, remoteId),
  });
  if (base === 'nothing-new') return undefined;
  return { trigger: 'pre-push', subject: { commit }, base: base.commit, mergedIn: base.others };
}

export async function judgePush(project: Project, progress: Progress): Promise<Verdict> {
  const { repository, host } = project;
  if (repository === undefined) {
    throw new SentinessError('NO_REPOSITORY', 'This hook runs only inside a git repository.');
  }
  const refs = await pushedRefs(host);
  // A branch and its tag are judged once.
  const verdicts = new Map<string, Verdict>();
  for (const ref of refs) {
    const request = await requestFor(project, repository, ref);
    const key = JSON.stringify(request);
    if (request === undefined || verdicts.has(key)) continue;
    verdicts.set(key, await judge(project, `push to ${ref.name}`, request, progress));
  }
  const all = [...verdicts.values()];
  const exitCode = Math.max(0, ...all.map((verdict) => verdict.exitCode));
  const advice =
    exitCode === 0 ? '' : 'Nothing was pushed. Fix this, commit the fix, and push again.\n';
  return { exitCode, text: all.map((verdict) => verdict.text).join('') + advice };
}
