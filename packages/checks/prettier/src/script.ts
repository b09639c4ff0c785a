import type { ScriptCall, ScriptTask } from '@sentiness/check-sdk';
import { type FlagRoles, readCall } from '@sentiness/kit/tasks';

const OPTIONS_WITH_A_VALUE = [
  'arrow-parens',
  'config-precedence',
  'embedded-language-formatting',
  'end-of-line',
  'experimental-operator-position',
  'html-whitespace-sensitivity',
  'object-wrap',
  'parser',
  'plugin',
  'plugin-search-dir',
  'print-width',
  'prose-wrap',
  'quote-props',
  'range-end',
  'range-start',
  'tab-width',
  'trailing-comma',
];

const SWITCHES = [
  'bracket-same-line',
  'check-ignore-pragma',
  'experimental-cli',
  'experimental-ternaries',
  'insert-pragma',
  'jsx-bracket-same-line',
  'jsx-single-quote',
  'require-pragma',
  'single-attribute-per-line',
  'single-quote',
  'use-tabs',
  'vue-indent-script-and-style',
  'with-node-modules',
];

const FLAGS: FlagRoles = {
  ...Object.fromEntries(OPTIONS_WITH_A_VALUE.map((name) => [name, 'value'])),
  config: 'file',
  'config-path': 'file',
  'ignore-path': 'file',
  'write w': 'write',
  'check c': 'drop',
  'list-different l': 'drop',
  'ignore-unknown u': 'drop',
  'no-error-on-unmatched-pattern': 'drop',
  cache: 'drop',
  'no-cache': 'drop',
  'cache-location': 'drop-value',
  'cache-strategy': 'drop-value',
  color: 'drop',
  'no-color': 'drop',
  'log-level': 'drop-value',
  loglevel: 'drop-value',
  'no-parallel': 'drop',
  'parallel-workers': 'drop-value',
  'help h': 'no-check',
  'version v': 'no-check',
  'debug-check': 'no-check',
  'file-info': 'no-check',
  'find-config-path': 'no-check',
  'stdin-filepath': 'no-check',
  'support-info': 'no-check',
};

/** These choose changed files for Prettier, and so does Sentiness. */
function followWrapper({ folder, program, args }: ScriptCall): ScriptTask | undefined {
  const [command, ...flags] = program === 'nx' ? args : [program, ...args];
  const isNx = program === 'nx' && /^format(:check|:write)?$/.test(command ?? '');
  const isPlain = flags.every((flag) => /^--(all|check|staged|verbose|(base|head)=.*)$/.test(flag));
  if (!(isNx || program === 'pretty-quick') || !isPlain) return undefined;
  return { folder, args: [], writes: command !== 'format:check' && !flags.includes('--check') };
}

export function followScript(call: ScriptCall): ScriptTask | undefined {
  if (call.program !== 'prettier') return followWrapper(call);
  const task = readCall(call, FLAGS);
  // Only a plugin knows whether the word after its flag is a value or a target.
  const isClear = (flag: string): boolean =>
    /^--no-|=/.test(flag) || SWITCHES.includes(flag.slice(2));
  // Without a target, it waits for those of whoever runs the script.
  return task?.targets && task.args.every(isClear) ? task : undefined;
}
