import { devNull } from 'node:os';
import { findProgram } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import { plainEnv } from '@sentiness/testing/context';

/** CI installs every outside program, so there a missing one fails its tests. */
export const IS_CI: boolean = process.env.CI === 'true';

/** A user's plain environment: no CI, no git settings, and none of this workspace's tools. */
export function cleanEnv(): Record<string, string | undefined> {
  return {
    ...plainEnv(),
    GIT_AUTHOR_NAME: 'test',
    GIT_AUTHOR_EMAIL: 'test@example.test',
    GIT_COMMITTER_NAME: 'test',
    GIT_COMMITTER_EMAIL: 'test@example.test',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: '1',
  };
}

/** The real environment, for a package manager that needs its registry settings. */
export function installEnv(): Record<string, string | undefined> {
  return { ...process.env };
}

/** An outside program, as a user's PATH has it. */
export function programOnPath(name: string): Promise<string | undefined> {
  const cwd = process.cwd();
  return findProgram({ cwd, env: cleanEnv(), fs: diskAt(cwd) }, name);
}

/** With these, Chromium can reach nothing but loopback. */
export const OFFLINE_FLAGS: readonly string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
