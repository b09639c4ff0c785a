// From what failed to findings.
import { resolve } from 'node:path';
import {
  asRuleId,
  computeFingerprint,
  type ExecFileResult,
  type Problem,
} from '@sentiness/check-sdk';
import { projectPath, readIfPresent, SourceText, shellCommand } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { framesIn } from '@sentiness/kit/junit';
import { explanationIn, linesIn } from '@sentiness/kit/packages';
import { causeOf, messageOf } from './message.js';
import type { Failure } from './protocol.js';
import { manifestOf, type Suite } from './suite.js';

type Frame = { readonly path: string; readonly line: number };

const PATH_OR_NUMBER = /\S*[/\\]\S*|\d+/g;

/** The frames in the project's own files, nearest first. */
export function framesOf({ root, task }: Suite, stack: string): readonly Frame[] {
  const pathOf = (place: string): string => projectPath(root, resolve(root, task.folder, place));
  const isFile = (place: string): boolean =>
    /^[^\0]{1,250}$/.test(pathOf(place)) &&
    !pathOf(place).startsWith('../') &&
    lstatIfPresent(resolve(root, pathOf(place)))?.isFile() === true;
  return framesIn(stack, isFile).map(({ path, line }) => ({ path: pathOf(path), line }));
}

/** The line of a test's title is where it stays, whichever of its assertions fails. */
function lineOfTitle(source: SourceText, title: string, failedAt = 0): number | undefined {
  const quoted = new RegExp(`(['"\`])${title.replace(/\W/g, '\\$&')}\\1`, 'g');
  const lines = Array.from(
    source.text.matchAll(quoted),
    ({ index }) => source.positionAt(index).line,
  );
  return lines.findLast((line) => line <= failedAt) ?? lines[0];
}

/** A test is known by its name. Any other failure is known by its error too, less what a move changes. */
function discriminatorOf({ type, names, fault }: Failure): string {
  const name = names.join(' > ');
  if (type === 'test-failed' || type === 'test-flaky') return name;
  const [said = ''] = causeOf(fault).trim().split('\n');
  return `${name}: ${said.replace(PATH_OR_NUMBER, '…')}`;
}

/** The fingerprint that a test's failure has. */
export function fingerprintOf({ ctx }: Suite, file: string, names: readonly string[]): string {
  const name = {
    relativeFilePath: '',
    lineContent: '',
    extraDiscriminator: `${file}\0${names.join(' > ')}`,
  };
  return computeFingerprint({ checkId: ctx.checkId, ruleId: asRuleId('test-failed'), ...name });
}

export async function toProblem(suite: Suite, failure: Failure): Promise<Problem> {
  const { ctx, task, root } = suite;
  const file = failure.file ? projectPath(root, failure.file) : manifestOf(task);
  const frames = framesOf(suite, failure.fault.stack ?? '');
  const [nearest] = frames;
  const failedAt = frames.findLast(({ path }) => path === file)?.line;
  const source = new SourceText((await readIfPresent(ctx.fs, file)) ?? '');
  const title = failure.names.at(-1);
  const line = (title ? lineOfTitle(source, title, failedAt) : undefined) ?? failedAt;
  const discriminator = discriminatorOf(failure);
  const isFlaky = failure.type === 'test-flaky';
  return {
    ruleId: failure.type,
    severity: isFlaky ? 'warning' : 'error',
    message: messageOf(failure, nearest && `${nearest.path}:${nearest.line}`, root),
    // A file that a build made is not there to be shown.
    location: { file, startLine: source.text === '' ? undefined : line },
    discriminator,
    isNamed: true,
    identity: `${file}\0${discriminator}`,
    ...(isFlaky && { isAlwaysNew: true }),
  };
}

/** For a command of which only the exit code is known. */
export async function failedCommand(
  { ctx, task, root }: Suite,
  { program, args }: Pick<Suite['task'], 'program' | 'args'>,
  output: ExecFileResult,
): Promise<Problem> {
  const file = manifestOf(task);
  const source = new SourceText((await readIfPresent(ctx.fs, file)) ?? '');
  const command = shellCommand(program, ...args);
  const said = explanationIn(linesIn(output, root)).join('\n');
  return {
    ruleId: 'suite-failed',
    severity: 'error',
    message: `${command} exited with code ${output.exitCode}: ${said}`,
    location: { file, startLine: lineOfTitle(source, 'test') },
    discriminator: program,
    identity: `${file}\0${program}`,
  };
}
