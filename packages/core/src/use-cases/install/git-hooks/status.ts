import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath, shellCommand } from '@sentiness/kit';
import type { Environment } from '../../../system/host.js';
import {
  type HookProblem,
  type HookStatus,
  missingCli,
  reinstallCommand,
} from '../hook-command/invocation.js';
import type { GitHooks } from './find-manager.js';
import { generateCommand } from './generate.js';
import { cliWord, GIT_HOOKS, type GitHook } from './manager.js';
import { isExecutable, scriptAt } from './scripts.js';

const OFF_SWITCHES: Readonly<Record<string, readonly [name: string, value: string]>> = {
  husky: ['HUSKY', '0'],
  lefthook: ['LEFTHOOK', '0'],
  'pre-commit': ['SKIP', 'sentiness'],
  'simple-git-hooks': ['SKIP_SIMPLE_GIT_HOOKS', '1'],
};

const FATAL_CARRIAGE_RETURN = /^(#!|sentiness_cli=).*\r$/m;

/** Whether git has a hook that leads to the manager's config. */
export function isGenerated({ hooksFolder, manager }: GitHooks, hook: GitHook): boolean {
  const file = join(hooksFolder, manager.gitNameOf?.(hook) ?? hook);
  return existsSync(file) && (manager.generator?.isCurrent(hook, scriptAt(file)) ?? true);
}

function problemWith(site: GitHooks, hook: GitHook): HookProblem | undefined {
  const { project, manager, hooksFolder } = site;
  const fix = reinstallCommand('git');
  const part = manager.installed(hook);
  if (part === undefined) return { message: `The ${hook} hook is not installed.`, fix };
  if (!part.includes(cliWord(site))) {
    return { message: `The ${hook} hook calls a missing or different copy of Sentiness.`, fix };
  }
  const source = projectPath(project.root, manager.fileOf(hook));
  const obstacle = manager.obstacle?.(hook);
  if (obstacle !== undefined) {
    return {
      message: `"${obstacle}" in ${source} keeps our ${hook} hook from running. Remove it.`,
    };
  }
  if (process.platform !== 'win32' && FATAL_CARRIAGE_RETURN.test(part)) {
    return {
      message: `${source} has CRLF line ends, which the shell cannot run. Save it with LF.`,
    };
  }
  if (manager.generator && !isGenerated(site, hook)) {
    const message = `${manager.generator.packageName} has not set up git's ${hook} hook in this checkout.`;
    return { message, fix: generateCommand(site, manager.generator) };
  }
  const script = join(hooksFolder, manager.gitNameOf?.(hook) ?? hook);
  if (isExecutable(script)) return undefined;
  const file = projectPath(project.root, script);
  return {
    message: `Git skips ${file}: it is not executable.`,
    fix: shellCommand('chmod', '+x', file),
  };
}

function switchedOff({ manager }: GitHooks, env: Environment): HookProblem | undefined {
  const [name, value] = OFF_SWITCHES[manager.generator?.packageName ?? ''] ?? [];
  if (name === undefined || env[name] !== value) return undefined;
  return { message: `${name}=${value} turns the git hooks off.`, fix: `unset ${name}` };
}

export function gitHookStatus(site: GitHooks): HookStatus {
  const hooks = GIT_HOOKS.filter((hook) => site.manager.installed(hook));
  if (hooks.length > 0) {
    const missing = missingCli(site.project);
    const problems = [
      ...(missing ? [missing] : GIT_HOOKS.map((hook) => problemWith(site, hook))),
      switchedOff(site, site.project.host.env),
    ];
    return { target: 'git', hooks, problems: problems.flatMap((problem) => problem ?? []) };
  }
  // Hooks that went in before a manager, or `core.hooksPath`, took over.
  const older = GIT_HOOKS.filter((hook) => site.ownHooks.installed(hook));
  const isBypassed = older.length > 0 && site.hooksPathScope !== undefined;
  const message = `core.hooksPath sends git to ${site.hooksFolder}, past the hooks of Sentiness.`;
  const problems = isBypassed ? [{ message, fix: reinstallCommand('git') }] : [];
  return { target: 'git', hooks: older, problems };
}
