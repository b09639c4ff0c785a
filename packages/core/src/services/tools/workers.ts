// Asking a worker. Whatever goes wrong here costs time, as the check then starts its program itself.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { type Mount, messageOf, type Question } from '@sentiness/kit';
import { startDetached } from '@sentiness/kit/processes';
import {
  type Envelope,
  OUTDATED,
  type WorkerOrder,
  YOUNG_SPACE,
} from '@sentiness/kit/programs/protocol';
import type { Project } from '../../project/project.js';
import { topAround } from '../../project/snapshot/root.js';
import { SentinessError } from '../../system/errors.js';
import type { Environment } from '../../system/host.js';
import { keyOf } from '../cache/keys.js';
import {
  budgetMb,
  dismiss,
  kill,
  listWorkers,
  trimWorkers,
  type Worker,
  workersHome,
} from './worker-records.js';

const START_MS = 10_000;
const POLL_MS = 5;
// One that is at work for another run is not waited for.
const TURN_MS = 2000;
const SILENCE_MS = 20_000;
// Node would cut a longer one short, and so listen outside the private folder.
const MAX_SOCKET_BYTES = 103;

/** A question, and the call into a check that it comes from. */
export type Errand = {
  readonly question: Question;
  readonly check: string;
  readonly task: { readonly folder: string } | undefined;
  /** Where the snapshot stands. */
  readonly cwd: string;
  /** Names all that a worker may take as fixed. */
  readonly key: string;
  /** The program's whole environment. */
  readonly env: Environment;
  readonly signal: AbortSignal;
};

export type WorkerAnswer = { readonly exitCode: number; readonly json: string };

function newAddress(home: string): string {
  const name = randomBytes(8).toString('hex');
  if (process.platform === 'win32') return `\\\\.\\pipe\\sentiness-${name}`;
  const path = join(home, name);
  if (Buffer.byteLength(path) > MAX_SOCKET_BYTES) throw new Error(`${home} is too long a path.`);
  return path;
}

/** Gives its record, which it writes once it listens. */
async function start(project: Project, errand: Errand, slot: string, key: string): Promise<Worker> {
  const { question, check, task, env, signal } = errand;
  const home = workersHome();
  const folder = resolve(project.root, task?.folder ?? '.');
  const address = newAddress(home);
  const order: WorkerOrder = { record: join(home, `${slot}.`), address, key, check, folder };
  const script = join(project.temporary.make(), 'worker.cjs');
  writeFileSync(script, question.program);
  const args = [YOUNG_SPACE, script, '--worker', JSON.stringify(order)];
  const child = await startDetached(args, { cwd: folder, env });
  const deadline = Date.now() + START_MS;
  while (
    Date.now() < deadline &&
    (child.exitCode ?? child.signalCode) === null &&
    !signal.aborted
  ) {
    const worker = listWorkers(home, slot).find(({ pid }) => pid === child.pid);
    if (worker) return worker;
    await delay(POLL_MS);
  }
  child.kill('SIGKILL');
  throw new Error('It did not start.');
}

/** Ends the worker if it gives no sign of life, or if the run is cancelled while it is at work. */
async function converse(
  worker: Worker,
  socket: Socket,
  envelope: Envelope,
  signal: AbortSignal,
): Promise<string> {
  // It stays readable if the worker is dismissed meanwhile.
  const record = openSync(worker.file, 'r');
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  const [askedAt, state] = [Date.now(), { isAsked: false, isLost: false }];
  const giveUp = (reason: string, isLost: boolean): void => {
    state.isLost = isLost;
    socket.destroy(new Error(reason));
  };
  const onAbort = (): void => giveUp('The run was cancelled.', state.isAsked);
  const watch = setInterval(() => {
    if (Date.now() - fstatSync(record).mtimeMs > SILENCE_MS) giveUp('It hangs.', true);
    else if (!state.isAsked && Date.now() - askedAt > TURN_MS) giveUp('It is busy.', false);
  }, TURN_MS / 4);
  signal.addEventListener('abort', onAbort);
  try {
    await lines.next();
    state.isAsked = true;
    socket.write(`${JSON.stringify(envelope)}\n`);
    const [answer, end] = [await lines.next(), await lines.next()];
    // An empty line follows, to show that the answer was not cut short.
    if (answer.done || end.done) throw new Error('It ended without an answer.');
    return answer.value;
  } finally {
    clearInterval(watch);
    signal.removeEventListener('abort', onAbort);
    closeSync(record);
    socket.destroy();
    if (state.isLost) kill(worker);
  }
}

/** `undefined` if the worker is outdated, or has died since it was last asked. */
async function ask(worker: Worker, errand: Errand, mount?: Mount): Promise<string | undefined> {
  const { question, env, signal } = errand;
  const socket = connect(worker.address);
  const isReached = await once(socket, 'connect', { signal }).then(Boolean, () => false);
  if (!isReached) return undefined;
  const { request, cwd } = question;
  const answer = await converse(worker, socket, { request, cwd, mount, env }, signal);
  return answer === OUTDATED ? undefined : answer;
}

async function askAny(project: Project, errand: Errand): Promise<string | undefined> {
  const { question, check, task, cwd, env } = errand;
  const { root } = project;
  const home = workersHome();
  const budget = budgetMb(project.host.env);
  const slot = keyOf(root, check, task, question.program, question.mount?.as).slice(0, 16);
  const key = keyOf(errand.key, process.execPath, env.NODE_OPTIONS, env.NODE_PATH, question.env);
  const workers = listWorkers(home, slot);
  const known = workers.find((worker) => worker.key === key);
  try {
    if (cwd !== root) {
      // Another snapshot borrows the working tree's worker, and never takes its place.
      if (known === undefined) return undefined;
      const mount = { real: topAround(project, cwd), as: topAround(project, root) };
      return await ask(known, errand, question.isOwnCopy ? question.mount : mount);
    }
    for (const worker of workers) if (worker !== known) dismiss(worker);
    const warm = known && (await ask(known, errand, question.mount));
    if (warm !== undefined) return warm;
    if (known) dismiss(known);
    const fresh = await start(project, errand, slot, key);
    const cold = await ask(fresh, errand, question.mount);
    if (cold === undefined) kill(fresh);
    return cold;
  } finally {
    trimWorkers(home, budget);
  }
}

export async function askWorker(
  project: Project,
  errand: Errand,
): Promise<WorkerAnswer | undefined> {
  try {
    const line = await project.timing.measure(`${errand.check}: ask its worker`, () =>
      askAny(project, errand),
    );
    if (line === undefined) return undefined;
    return { exitCode: Number.parseInt(line, 10), json: line.slice(line.indexOf(' ') + 1) };
  } catch (error) {
    const level = error instanceof SentinessError ? 'warn' : 'debug';
    project.logger[level](`${errand.check} goes without a worker: ${messageOf(error)}`);
    return undefined;
  }
}
