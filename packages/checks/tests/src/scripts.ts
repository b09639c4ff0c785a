// Which calls in a project's scripts run tests, and what has to come before them.
import { posix } from 'node:path';
import type { ScriptCall, ScriptOrigin, ScriptTask, Task } from '@sentiness/check-sdk';
import { escapeGlob, groupBy } from '@sentiness/kit';
import { configIn, keptWords } from './flags.js';
import { runnerOf } from './tool.js';

type Via = ScriptOrigin['via'];

const TEST_SCRIPT = /^(pre)?tests?($|[:_-])|[:_-]tests?$/;
const UNIT_SCRIPT = /^tests?([:_-](unit|ci))?$/;
const BUILD_SCRIPT = /^(build|compile)\b/;
// These need a server, a browser or much time.
const SLOW_SCRIPT =
  /e2e|integ|acceptance|functional|smoke|browser|visual|storybook|playwright|cypress|\b(it|int|live|system|perf|load)\b/i;

const OTHER_RUNNER =
  /^(ava|tap|tape|uvu|jasmine|karma|qunit|lab|borp|poku|japa|wtr|(bun|deno|ng|craco|vp) test|vue-cli-service test:unit)( |$)/;
const STARTS_SERVICE = /^(docker|podman|start-server-and-test|server-test|wait-on)/;
const NO_TEST_RUN =
  /lint|check|^(prettier|biome|oxfmt|dprint|xo|standard|tsc|tsgo|vue-tsc|tsd|attw|knip|jscpd|depcruise|cspell|size-limit|c8|nyc|codecov|coveralls|playwright|cypress|wdio|stryker)$/;
const OTHER_WORK = /^(bench|list|init|related|--help|-h|--version|--listTests|--clearCache)$/;
const VITEST_COMMAND = /^(run|watch|dev)$/;

function isRunner({ program, args }: ScriptCall): boolean {
  return runnerOf(program, args) !== undefined || OTHER_RUNNER.test([program, ...args].join(' '));
}

function isIn(via: Via, pattern: RegExp): boolean {
  return via.some(({ name }) => pattern.test(name));
}

/** A build, or whatever else the test script runs first that is neither a check nor a test. */
function preparationOf(call: ScriptCall, { via, before }: ScriptOrigin): readonly ScriptCall[] {
  const home = via.at(-1)?.folder;
  const compilesItself = /^(vitest|jest)$/.test(runnerOf(call.program, call.args) ?? '');
  const calls = before.flatMap(({ via: scripts, ...earlier }): readonly ScriptCall[] => {
    const own = scripts.filter(({ folder }) => folder === home);
    if (!isIn(own, TEST_SCRIPT)) return [];
    const build = own.find(({ name }) => BUILD_SCRIPT.test(name));
    if (build) return [{ folder: build.folder, program: 'npm', args: ['run', build.name] }];
    const emits =
      earlier.program === 'tsc' && !earlier.args.includes('--noEmit') && !compilesItself;
    const isCheck = NO_TEST_RUN.test(earlier.program) || isIn(own, /lint|format|type|check/);
    return emits || !(isCheck || isRunner(earlier)) ? [earlier] : [];
  });
  return [...new Map(calls.map((one) => [JSON.stringify(one), one])).values()];
}

/** A program that the check does not know is taken for tests only where nothing else could be. */
function runsTests(call: ScriptCall, { via, before, isNamed }: ScriptOrigin): boolean {
  const isSlow =
    isIn(via, SLOW_SCRIPT) || before.some(({ program }) => STARTS_SERVICE.test(program));
  if ((isSlow && !isNamed) || isIn(via, BUILD_SCRIPT)) return false;
  if (isRunner(call)) return true;
  const holder = via.at(-1)?.name ?? '';
  const isTestScript = UNIT_SCRIPT.test(holder) || (isNamed && TEST_SCRIPT.test(holder));
  const isOther = NO_TEST_RUN.test(call.program) || STARTS_SERVICE.test(call.program);
  return isTestScript && !isOther && !before.some(isRunner);
}

export function followScript(given: ScriptCall, origin?: ScriptOrigin): ScriptTask | undefined {
  const call = { ...given, program: given.program.replace(/^_mocha$/, 'mocha') };
  const { folder, program, env } = call;
  const runner = runnerOf(program, call.args);
  if (origin && !runsTests(call, origin)) return undefined;
  if (runner && OTHER_WORK.test(call.args[0] ?? '')) return undefined;
  const hasCommand = runner === 'vitest' && VITEST_COMMAND.test(call.args[0] ?? '');
  const args = keptWords(runner, call.args.slice(hasCommand ? 1 : 0));
  const before = origin ? preparationOf(call, origin) : [];
  const config = runner && configIn(args);
  return {
    folder,
    program,
    args,
    ...(env && { env }),
    ...(before.length > 0 && { before }),
    policy: config ? [`./${escapeGlob(posix.join(folder, config))}`] : [],
  };
}

/** One task for each run of tests, with the most preparation that any script gives it. */
export function distinctTasks(requested: readonly Task[]): readonly Task[] {
  const keyOf = ({ folder, program, args, env }: Task): string =>
    JSON.stringify([folder, program, args, env]);
  const preparing = new Set(requested.flatMap(({ before = [] }) => before.map(keyOf)));
  const lengthOf = ({ before = [] }: Task): number => before.length;
  return [...groupBy(requested, keyOf)]
    .filter(([key]) => !preparing.has(key))
    .map(([, same]) => same.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a)));
}
