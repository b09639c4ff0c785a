// A reporter for Vitest 1 and later, which also narrows the files that Vitest finds.
import fs = require('node:fs');
import path = require('node:path');
import channel = require('./channel.cjs');
import remembering = require('./memory.cjs');
import select = require('./select.cjs');

import type { Event, Fault } from '../src/protocol.js';

type Thrown = {
  readonly message?: string;
  readonly VITEST_TEST_PATH?: string;
  readonly stacks?: readonly { file: string; line: number; column: number }[];
};

type Task = {
  readonly name: string;
  readonly mode: string;
  readonly tasks?: readonly Task[];
  readonly result?: { readonly state: string; readonly errors?: readonly Thrown[] };
};

type File = Task & { readonly filepath: string; readonly projectName?: string };

type Transformer = {
  transformRequest(
    id: string,
  ): Promise<{ deps?: string[]; dynamicDeps?: string[] } | null | undefined>;
};

type Server = {
  readonly config: {
    readonly configFileDependencies: readonly string[];
    readonly resolve: unknown;
  };
  readonly environments: { readonly ssr: Transformer };
};

type Config = {
  readonly name?: string;
  readonly root: string;
  readonly setupFiles: readonly string[];
  readonly globalSetup: string | readonly string[];
  readonly snapshotOptions: { updateSnapshot: string };
};

/** A plain list before Vitest 2.1. */
type Found =
  | readonly string[]
  | { readonly testFiles: readonly string[]; readonly typecheckTestFiles?: readonly string[] };

type Project = {
  readonly config: Config;
  /** Vitest 4 left vite-node for Vite's own environments. */
  readonly vitenode?: Transformer;
  readonly vite?: Server;
  readonly server: Server;
  globTestFiles(filters?: readonly string[]): Promise<Found>;
};

type Vitest = {
  readonly config: Config;
  readonly projects: readonly Project[];
  readonly coverageProvider?: { readonly options?: { thresholds?: unknown } } | null;
  readonly state: { getFiles(): readonly File[]; getUnhandledErrors(): readonly Thrown[] };
};

const UNSEEN_IMPORT = /\brequire\(\s*['"][.#]|\bcreateRequire\b|\bimport(Actual|Mock)\b/;
const DEAD_WORKER = /^\[vitest-pool|Worker exited unexpectedly|Channel closed|Terminating worker/;

const typeTestsIn = (found: Found): readonly string[] =>
  'testFiles' in found ? (found.typecheckTestFiles ?? []) : [];

const testsIn = (found: Found): readonly string[] =>
  'testFiles' in found ? [...found.testFiles, ...typeTestsIn(found)] : found;

function keeping(found: Found, wanted: readonly string[]): Found {
  const kept = (files: readonly string[]): readonly string[] =>
    files.filter((file) => wanted.includes(file));
  return 'testFiles' in found
    ? { ...found, testFiles: kept(found.testFiles), typecheckTestFiles: kept(typeTestsIn(found)) }
    : kept(found);
}

function graphSource(project: Project, found: Found): Parameters<typeof select>[0][number] {
  const { name, root, setupFiles, globalSetup } = project.config;
  const server = project.vite ?? project.server;
  const transformer = project.vitenode ?? server.environments.ssr;
  const fileOf = (url: string): string =>
    (url.startsWith('/@fs/')
      ? url.replace(/^\/@fs(\/(?=\w:))?/, '')
      : path.posix.join(root, url)
    ).replace(/\?.*/, '');
  const compile = (file: string): Promise<readonly string[] | undefined> =>
    transformer.transformRequest(file).then(
      (result) => [...(result?.deps ?? []), ...(result?.dynamicDeps ?? [])].map(fileOf),
      // The tests that import it then run, and report the error.
      () => undefined,
    );
  const { configFileDependencies: configs, resolve } = server.config;
  const setting = [resolve, configs.map((file) => fs.readFileSync(file, 'utf8'))];
  const importsOf = remembering(compile, `${root} ${name}`, setting);
  return {
    tests: testsIn(found),
    shared: [setupFiles, globalSetup, configs].flat(),
    unseenImport: UNSEEN_IMPORT,
    // A test of types depends on imports that leave no trace in the compiled code.
    importsOf: async (file, text) =>
      typeTestsIn(found).includes(file) ? undefined : importsOf(file, text),
  };
}

/** `vitest related` would not say which files its graph lacks. */
function narrow(projects: readonly Project[]): void {
  const searches = projects.map((project) => ({
    project,
    glob: project.globTestFiles.bind(project),
  }));
  let chosen: ReturnType<typeof select> | undefined;
  searches.forEach(({ project, glob }, index) => {
    project.globTestFiles = async (filters): Promise<Found> => {
      chosen ??= Promise.all(
        searches.map(async (one) => graphSource(one.project, await one.glob(filters))),
      ).then(select);
      const wanted = await chosen;
      // Before Vitest 3, a run with no files tells no reporter of its end.
      if (wanted.flat().length === 0) channel.emit({ type: 'end' });
      return keeping(await glob(filters), wanted[index] ?? []);
    };
  });
}

/** Vitest has printed the values already, and mapped the frames to the sources. */
function faultOf(thrown: Thrown): Fault {
  const print = (value: unknown): string => String(value).replace(/\b(Object|Array) (?=[[{])/g, '');
  const fault = channel.faultOf(thrown, print);
  const frames = thrown.stacks?.map(({ file, line, column }) => `    at ${file}:${line}:${column}`);
  const stack = frames?.join('\n') || fault.stack;
  const isUnwritten =
    /^Snapshot `/.test(fault.message) && (fault.expected ?? 'undefined') === 'undefined';
  return isUnwritten ? { message: channel.NO_SNAPSHOT, stack } : { ...fault, stack };
}

function eventsOf(task: Task, file: string, names: readonly string[]): readonly Event[] {
  const [thrown] = task.result?.errors ?? [];
  const fault = faultOf(thrown ?? { message: 'It failed.' });
  const state = task.result?.state ?? task.mode;
  if (task.tasks === undefined) {
    if (state === 'fail') return [{ type: 'test-failed', file, names, fault }];
    if (state !== 'pass') return [{ type: 'skipped', file, names }];
    // The project's own `retry` has let it pass.
    return [thrown ? { type: 'test-flaky', file, names, fault } : { type: 'passed', file, names }];
  }
  const inner = task.tasks.flatMap((one) => eventsOf(one, file, [...names, one.name]));
  if (thrown === undefined || state !== 'fail') return inner;
  const type = 'filepath' in task && inner.length === 0 ? 'load-failed' : 'hook-failed';
  return [{ type, file, names, fault }, ...inner];
}

function eventOfUnhandled(thrown: Thrown, root: string): Event {
  const file = thrown.VITEST_TEST_PATH && path.resolve(root, thrown.VITEST_TEST_PATH);
  const fault = faultOf(thrown);
  if (DEAD_WORKER.test(thrown.message ?? '')) return { type: 'crash', message: fault.message };
  return { type: 'unhandled-error', file, names: [], fault };
}

class Reporter {
  #vitest: Vitest | undefined;

  onInit(vitest: Vitest): void {
    this.#vitest = vitest;
    for (const { config } of [vitest, ...vitest.projects])
      config.snapshotOptions.updateSnapshot = 'none';
    // A part of the tests would miss them, and `autoUpdate` would rewrite the config.
    delete vitest.coverageProvider?.options?.thresholds;
    narrow(vitest.projects);
  }

  /** Vitest 4 calls only this one, and those before 3 only the other. */
  onTestRunEnd(): void {
    this.onFinished();
  }

  onFinished(): void {
    if (this.#vitest === undefined) return;
    const { state, config } = this.#vitest;
    this.#vitest = undefined;
    for (const file of state.getFiles()) {
      const names = file.projectName ? [`[${file.projectName}]`] : [];
      channel.emit({ type: 'start', file: file.filepath }, ...eventsOf(file, file.filepath, names));
    }
    const unhandled = state.getUnhandledErrors().map((one) => eventOfUnhandled(one, config.root));
    channel.emit(...unhandled, { type: 'end' });
  }
}

export = Reporter;
