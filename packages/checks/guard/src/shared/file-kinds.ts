export type Language = 'script' | 'markup' | 'css' | 'jsonc';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const TEST_NAME = /(?:^|[/._-])(?:test|spec|e2e|cy)(?:-d)?\.[cm]?[jt]sx?$/;
const TEST_FOLDER = /(?:^|\/)(?:__tests__|tests?|specs?|e2e)\//;
const FIXTURE_FOLDER = /(?:^|\/)(?:fixtures|__fixtures__|__mocks__)\//;
const SNAPSHOT = /\.snap(?:shot)?$|(?:^|\/)__(?:\w+_)?snapshots__\//;

const AGENT_SETTINGS = /(?:^|\/)\.(?:claude|codex|cursor|gemini)\/(?:settings|hooks)[\w.]*\.json$/;
const GIT_HOOK =
  /(?:^|\/)(?:\.(?:husky|githooks|claude\/hooks)\/|(?:pre-commit|pre-push|pre-merge-commit)(?:\.\w+)?$)/;
const HOOK_MANAGER =
  /(?:^|\/)\.?(?:lefthook|simple-git-hooks|pre-commit-config|lint-?staged)[^/]*$/;
const CI_FOLDER =
  /(?:^|\/)\.(?:(?:github|gitea|forgejo)\/(?:workflows|actions|hooks)|ci|circleci|buildkite|gitlab|woodpecker)\//;
const CI_FILE =
  /(?:^|\/)(?:Jenkinsfile|(?:\.gitlab-ci|\.travis|\.drone|\.woodpecker|(?:azure|bitbucket)-pipelines)\.ya?ml)$/;

/** How a file's comments are found, or `undefined` for a file that the guard does not read. */
export function languageOf(path: string): Language | undefined {
  if (SCRIPT.test(path)) return 'script';
  if (/\.(?:vue|svelte|astro|html)$/.test(path)) return 'markup';
  if (path.endsWith('.css')) return 'css';
  return path.endsWith('.jsonc') ? 'jsonc' : undefined;
}

export function hasTestName(path: string): boolean {
  return TEST_NAME.test(path);
}

/** True for the helpers in a test folder too. */
export function isTestFile(path: string): boolean {
  return hasTestName(path) || (SCRIPT.test(path) && TEST_FOLDER.test(path));
}

export function isSnapshotFile(path: string): boolean {
  return SNAPSHOT.test(path);
}

/** A test, or what stands by to serve one: a helper, a fixture or a snapshot. */
export function belongsToTests(path: string): boolean {
  return (
    hasTestName(path) || TEST_FOLDER.test(path) || FIXTURE_FOLDER.test(path) || isSnapshotFile(path)
  );
}

export function isManifest(path: string): boolean {
  return /(?:^|\/)package\.json$/.test(path);
}

export function isAgentSettings(path: string): boolean {
  return AGENT_SETTINGS.test(path);
}

/** A file in which a git hook, an agent's hook or a CI job may be set up. */
export function isGateFile(path: string): boolean {
  return [AGENT_SETTINGS, GIT_HOOK, HOOK_MANAGER, CI_FOLDER, CI_FILE].some((kind) =>
    kind.test(path),
  );
}
