// From a task's routes to the scripts that are to be run.
import type { CheckContext } from '@sentiness/check-sdk';
import { isUnder, remember } from '@sentiness/kit';
import { type ProjectPackage, withDependencies } from '@sentiness/kit/packages';
import { BUILD, keyOf, LEADS_TO } from './tool.js';

export type Script = { readonly of: ProjectPackage; readonly name: string };

export type Job = Script & {
  /** The jobs that it runs itself, between steps of its own. */
  readonly leads: Set<Job>;
};

const LAUNCH = /^\s*(npx|npm|pnpm|yarn|bunx?|turbo|nx|lerna)\s[^;|&$`<>]*$/;
// Such a run leaves out the packages that git shows to be unchanged.
const BY_HISTORY = /\baffected\b|--since\b|\[.+\]/;

function linesOf({ of, name }: Script): readonly string[] {
  return [`pre${name}`, name, `post${name}`].flatMap((one) => of.scripts[one] ?? []);
}

/** Whether it gives the scripts that it starts no files, variables or arguments. */
function onlyLaunches(script: Script): boolean {
  const [line = '', ...others] = linesOf(script);
  const isLaunch = (part: string): boolean => LAUNCH.test(part) && !/ -- |env\b/.test(part);
  return others.length === 0 && line.split('&&').every(isLaunch);
}

export function buildsAllItLeads(job: Job): boolean {
  return !linesOf(job).some((line) => BY_HISTORY.test(line));
}

function keyOfScript({ of, name }: Script): string {
  return keyOf({ folder: of.folder, name });
}

/** The scripts that are asked for, and the builds that they need. */
export class Jobs {
  /** In the order in which the project's scripts name them. */
  readonly requested: readonly Job[];
  readonly #packages: readonly ProjectPackage[];
  readonly #patterns: readonly unknown[];
  readonly #all = new Map<string, Job>();

  constructor({ task, checkConfig }: CheckContext, packages: readonly ProjectPackage[]) {
    this.#packages = packages;
    this.#patterns = Array.isArray(checkConfig.scripts) ? checkConfig.scripts : [];
    const scripts = new Map(
      packages
        .flatMap((of) => Object.keys(of.scripts).map((name) => ({ of, name })))
        .map((script) => [keyOfScript(script), script]),
    );
    const routes = (task?.args ?? []).map((route) =>
      route.split(LEADS_TO).flatMap((key) => scripts.get(key) ?? []),
    );
    this.requested = [...new Set(routes.flatMap((route) => this.#follow(route)))];
  }

  /** The builds of all that a job's package depends on, dependencies first. */
  neededBy({ of }: Job): readonly Job[] {
    return withDependencies(this.#packages, [of.folder])
      .filter((one) => one !== of)
      .flatMap((one) => this.#jobsOf(one));
  }

  #jobsOf(of: ProjectPackage): readonly Job[] {
    const requested = this.requested.filter((job) => job.of === of);
    const script = { of, name: BUILD };
    const isBarred =
      [`!${BUILD}`, `!${of.folder}#${BUILD}`, `!${of.folder}#*`].some((pattern) =>
        this.#patterns.includes(pattern),
      ) || linesOf(script).some((line) => /\bsentiness\b/.test(line));
    // A root's build that is not asked for only runs the others.
    const isNeeded = of.folder !== '.' && BUILD in of.scripts && !isBarred;
    return requested.length === 0 && isNeeded ? [this.#job(script)] : requested;
  }

  #job(script: Script): Job {
    return remember(this.#all, keyOfScript(script), () => ({ ...script, leads: new Set<Job>() }));
  }

  /** A script that only launches other packages' builds is no job: they are. */
  #follow(whole: readonly Script[]): readonly Job[] {
    const isNamed = (script: Script): boolean =>
      this.#patterns.includes(script.name) || this.#patterns.includes(keyOfScript(script));
    const start = [isNamed, ({ name }: Script) => name === BUILD]
      .map((test) => whole.findIndex(test))
      .find((index) => index >= 0);
    const route = whole.slice(start);
    const [first] = route;
    if (first === undefined) return [];
    const next = route.findIndex(({ of, name }) => name === BUILD && of !== first.of);
    const inner = route[next];
    if (inner === undefined) return [this.#job(first)];
    const led = this.#follow(route.slice(next));
    if (!isUnder(first.of.folder, inner.of.folder)) return [...led, this.#job(first)];
    if (route.slice(0, next).every(onlyLaunches)) return led;
    const leader = this.#job(first);
    for (const job of led) leader.leads.add(job);
    return [leader, ...led];
  }
}
