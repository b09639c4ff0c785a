import { posix } from 'node:path';
import { defineCheck, type ScriptTask, type SharedPolicyFile } from '@sentiness/check-sdk';
import { escapeGlob, isRecord, type JsonObject } from '@sentiness/kit';
import { BUILD, keyOf, LEADS_TO } from './tool.js';

const BUILD_LIKE = /build|compile/i;
// Nothing at all, or a line that ends in a command that always passes.
const CANNOT_FAIL = /(^|\|\||;)\s*(true|:|exit 0|echo\b[^&|;]*|^)\s*$/;

/** A new way to build may need new files, so only a script that was silenced is judged as it was. */
function silencedScriptIn(folder: string): SharedPolicyFile {
  const lineIn = (manifest: JsonObject | undefined): string =>
    isRecord(manifest?.scripts) ? String(manifest.scripts[BUILD] ?? '') : '';
  return {
    file: `./${escapeGlob(posix.join(folder, 'package.json'))}`,
    keys: [`scripts.${BUILD}`],
    adjust: ({ own, merged }) => (own && CANNOT_FAIL.test(lineIn(own)) ? merged : own),
  };
}

export default defineCheck({
  id: 'build',
  category: 'lint',
  defaultTier: 'slow',
  setup: { summary: 'a build that fails' },
  scope: 'suite',
  ruleKinds: { 'build-failed': 'failed-run' },

  followScript(_call, origin): ScriptTask | undefined {
    const { via = [], isNamed = false } = origin ?? {};
    const runnable = via.slice(via.findLastIndex(({ isUnrunnable }) => isUnrunnable) + 1);
    const names = runnable.map(({ name }) => name);
    const start = isNamed ? names.findIndex((name) => BUILD_LIKE.test(name)) : names.indexOf(BUILD);
    if (start < 0) return undefined;
    const route = runnable.slice(start, isNamed ? undefined : names.lastIndexOf(BUILD) + 1);
    return {
      folder: route[0]?.folder ?? '.',
      args: [route.map(keyOf).join(LEADS_TO)],
      policy: route
        .filter(({ name }) => name === BUILD)
        .map(({ folder }) => silencedScriptIn(folder)),
    };
  },
  // One task, as each package needs the output of those before it in the same copy.
  async tasks({ requested }) {
    const routes = [...new Set(requested.flatMap(({ args = [] }) => args))];
    const ends = new Set(
      routes.filter((one) => one.includes(LEADS_TO)).map((one) => one.split(LEADS_TO).at(-1)),
    );
    return [{ folder: '.', args: routes.filter((route) => !ends.has(route)) }];
  },
  async inspect(ctx) {
    const { build } = await import('./build.js');
    return build(ctx);
  },
});
