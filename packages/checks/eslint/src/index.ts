import { defineCheck } from '@sentiness/check-sdk';
import { mayBeLinted, once } from '@sentiness/kit';
import { format, lint, usesProgram } from './lint.js';
import { followScript, tasks } from './tasks.js';
import { ESLINT, ESLINTRC_FILES, FLAT_CONFIGS } from './tool.js';

const CONFIG_FILES = [...FLAT_CONFIGS, ...ESLINTRC_FILES];
const NO_RULES = 'The config turns on no rule, so ESLint passes any code that parses. Add rules.';

export default defineCheck({
  id: 'eslint',
  category: 'lint',
  defaultTier: 'fast',
  setup: {
    summary: 'lint',
    group: 'linter',
    needsConfig: true,
    format,
    whyIdle: async (ctx) =>
      (await (await import('./configs.js')).hasNoRules(ctx)) ? NO_RULES : undefined,
  },
  tool: ESLINT,
  hasWorker: true,

  configFiles: [...CONFIG_FILES, 'package.json#eslintConfig'],
  policy: [
    ...FLAT_CONFIGS,
    '.eslintrc*',
    '.eslintignore',
    // Under eslintrc, `extends: ['team']` leads to such a package without naming it.
    '**/eslint-config*/*.{js,cjs}',
    { file: 'package.json', keys: ['eslintConfig', 'eslintIgnore'] },
  ],
  newPackages: { exceptRules: ['no-undef', 'import/no-unresolved', 'import-x/no-unresolved'] },
  suppressedBy: ['eslint-disable', 'eslint-enable'],
  accepts: mayBeLinted,
  scope: async (ctx) => (await import('./scope.js')).eslintScope(ctx),
  followScript,
  tasks,

  async inspect(ctx) {
    // A config without rules is a problem of that file, and is reported when it is examined.
    const file = CONFIG_FILES.find((name) => ctx.files.includes(name));
    const isIdle = once(async () => (await import('./configs.js')).hasNoRules(ctx));
    // ESLint's own command does not say if a rule is on, so the config is loaded beside it.
    const [{ hasRules, ...linting }] = await Promise.all([
      lint(ctx),
      file && !usesProgram(ctx) && isIdle(),
    ]);
    if (!file || hasRules) return linting;
    const isKnown = ctx.reuse
      ?.knownKeys?.()
      .get(file)
      ?.some((key) => key === linting.keys?.get(file));
    if (isKnown || !(await isIdle())) return linting;
    const idle = {
      ruleId: 'no-rules',
      severity: 'error',
      message: NO_RULES,
      location: { file },
    } as const;
    return { ...linting, problems: [...linting.problems, idle] };
  },
});
