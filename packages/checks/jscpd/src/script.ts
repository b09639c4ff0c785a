import { posix } from 'node:path';
import type { ScriptCall, ScriptTask } from '@sentiness/check-sdk';
import { type FlagRoles, flagValues, readCall } from '@sentiness/kit/tasks';
import { JSCPD } from './tool.js';

const FLAGS: FlagRoles = {
  'config c': 'file',
  'cross-formats': 'value',
  'exit-code': 'value',
  'format f': 'value',
  'formats-exts': 'value',
  'formats-names': 'value',
  'ignore i': 'value',
  'ignore-pattern': 'value',
  kind: 'value',
  'max-gap-lines': 'value',
  'max-lines x': 'value',
  'max-size z': 'value',
  'min-lines l': 'value',
  'min-nodes': 'value',
  'min-tokens k': 'value',
  'mode m': 'value',
  'pattern p': 'value',
  'skip-isolated': 'value',
  'threshold t': 'value',
  'ignore-annotations': 'keep',
  'ignore-case': 'keep',
  'ignore-identifiers': 'keep',
  'ignore-literals': 'keep',
  ignoreCase: 'keep',
  similarity: 'keep',
  'skip-comments': 'keep',
  'skip-local': 'keep',
  skipComments: 'keep',
  skipLocal: 'keep',
  'output o': 'drop-value',
  'report-name': 'drop-value',
  'reporters r': 'drop-value',
  store: 'drop-value',
  'store-path': 'drop-value',
  workers: 'drop-value',
  'absolute a': 'drop',
  'blame b': 'drop',
  colors: 'drop',
  'fail-on-empty': 'drop',
  'gitignore g': 'drop',
  'no-colors': 'drop',
  'no-tips': 'drop',
  'noSymlinks n': 'drop',
  noTips: 'drop',
  'silent s': 'drop',
  'verbose v': 'drop',
};

/** Versions 4 and 5 spell the exit code's flag differently, and let its value be left out. */
function spellOut(args: readonly string[]): readonly string[] {
  return args
    .map((arg) => arg.replace(/^--exitCode\b/, '--exit-code'))
    .map((arg, index) =>
      arg === '--exit-code' && !/^\d+$/.test(args[index + 1] ?? '') ? '--exit-code=1' : arg,
    );
}

/** A flag that is not listed may ask for another analysis, for history or for a model. */
function isListed(arg: string): boolean {
  return Object.keys(FLAGS).some((names) => arg.split('=')[0] === `--${names.split(' ')[0]}`);
}

export function followScript(call: ScriptCall): ScriptTask | undefined {
  if (call.program !== JSCPD.name) return undefined;
  const task = readCall({ ...call, args: spellOut(call.args) }, FLAGS);
  const isPlain = (target: string): boolean =>
    !/^\/|[*?{]/.test(target) && posix.join(call.folder, target).split('/')[0] !== '..';
  const paths = [...(task?.targets ?? []), ...flagValues(task, 'config')];
  return task?.args.every(isListed) && paths.every(isPlain) ? task : undefined;
}
