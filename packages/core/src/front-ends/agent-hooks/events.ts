import type { HookAgent, HookAnswer, HookEvent, HookInput } from '@sentiness/adapters/hooks';
import { oneLine, plural, shorten } from '@sentiness/kit';
import { cliCommand, readStack } from '../../project/packages.js';
import { type Project, withProject } from '../../project/project.js';
import type { Host } from '../../system/host.js';
import type { PendingItem } from '../../use-cases/jobs/pending.js';
import { afterEdit } from './post-edit.js';
import { AgentSession, nameOfTree } from './session.js';
import { beforePush, beforeStop } from './stop.js';

const SHOWN_ITEMS = 5;
const MAX_LINE_LENGTH = 400;

function itemLine({ id, tier, stale, summary }: PendingItem): string {
  const about = `${tier} tier${stale ? ', the code has changed since' : ''}`;
  return shorten(oneLine(`- job ${id} (${about}): ${summary}`), MAX_LINE_LENGTH);
}

/** The bad news that background jobs left for the agent, the newest first. */
async function pendingFeedback(project: Project): Promise<HookAnswer> {
  const { readPending } = await import('../../use-cases/jobs/pending.js');
  const items = await readPending(project);
  if (items.length === 0) return { kind: 'pass' };
  const rest = items.length - SHOWN_ITEMS;
  const cli = cliCommand(readStack(project));
  const lines = [
    `Sentiness has ${plural(items.length, 'pending result')} from background checks:`,
    ...items.toReversed().slice(0, SHOWN_ITEMS).map(itemLine),
    ...(rest > 0 ? [`\`${cli} pending\` lists the other ${rest}.`] : []),
    `Read one with \`${cli} status <id>\`. Once it is dealt with, run \`${cli} pending ack <id>\`.`,
  ];
  return { kind: 'inform', text: lines.join('\n') };
}

export type Event = {
  readonly agent: HookAgent;
  readonly event: HookEvent;
  readonly input: HookInput;
  /** The roots of the projects that hold the edited files. */
  readonly edited: readonly string[];
};

const URGENCY: readonly HookAnswer['kind'][] = [
  'deny-tool',
  'refuse-stop',
  'inform',
  'tell-person',
  'pass',
];

function joinAnswers(answers: readonly HookAnswer[]): HookAnswer {
  const [first = { kind: 'pass' }, ...rest] = answers.toSorted(
    (a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind),
  );
  if (first.kind === 'pass') return first;
  return {
    ...first,
    text: [first, ...rest].flatMap((one) => ('text' in one ? one.text : [])).join('\n'),
  };
}

function withSession<Result>(
  { agent, input }: Event,
  host: Host,
  use: (session: AgentSession, project: Project) => Promise<Result>,
): Promise<Result> {
  return withProject(host, async (project) =>
    use(new AgentSession(project, agent, input, await nameOfTree(project)), project),
  );
}

async function answerIn(
  { event, input }: Event,
  session: AgentSession,
  project: Project,
): Promise<HookAnswer> {
  if (event !== 'start') {
    const answer = await { 'pre-tool': beforePush, 'post-edit': afterEdit, stop: beforeStop }[
      event
    ](session);
    return { ...answer, verdict: session.verdict };
  }
  await session.start(input.isCompaction);
  await (await import('../../use-cases/check/warm-up.js')).startWorkersSoon(project);
  return pendingFeedback(project);
}

/** The events that look at the project. An agent may also edit other worktrees than the one it stands in. */
export function answerEvent(event: Event, host: Host): Promise<HookAnswer> {
  return withSession(event, host, async (session, project) => {
    const edited = event.event === 'post-edit' ? event.edited : [];
    const elsewhere = edited.filter((root) => root !== host.cwd);
    const isHere = elsewhere.length === 0 || elsewhere.length < edited.length;
    const answers = isHere ? [await answerIn(event, session, project)] : [];
    const noted =
      elsewhere.length > 0 || event.event === 'stop' ? await session.noteWorktrees(elsewhere) : [];
    for (const cwd of event.event === 'stop' ? noted : elsewhere) {
      const answer = await withSession(event, { ...host, cwd }, (...there) =>
        answerIn(event, ...there),
      );
      answers.push(
        'text' in answer ? { ...answer, text: `In ${oneLine(cwd)}: ${answer.text}` } : answer,
      );
    }
    return joinAnswers(answers);
  });
}
