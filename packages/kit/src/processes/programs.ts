// Asking a program that drives a tool from inside. It runs once, or stays on as a worker.
import { basename, dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { type Envelope, YOUNG_SPACE } from '../../programs/protocol.js';
import { type FileSystem, readIfPresent } from '../files.js';
import type { Environment } from '../installed.js';
import type { AskWorker, Lookup, Question } from '../questions.js';
import type { ProcessResult } from './run.js';

const paths = z.array(z.string());

/** What a tool asked of the disk. Of installed packages it tells the files `read`, and the folders where it `missed` one. */
export const consultedSchema = z.object({
  read: paths,
  probed: paths,
  listed: paths,
  missed: paths,
});

export type Consulted = z.infer<typeof consultedSchema>;

/** All that TypeScript can import, or take for a config. */
export const CODE = '[.]([cm]?[jt]sx?|json)$';

/** Of a folder that was listed, only files that match `pattern` count. */
export function lookupsOf(
  { read, probed, listed }: Consulted,
  pattern?: string,
): readonly Lookup[] {
  // They are no inputs, as their version is none. Yet one outside the repository must be watched.
  const manifests = read.filter(
    (path) => basename(path) === 'package.json' && !path.includes('node_modules'),
  );
  const all = new Set(listed);
  const folders = [...all].filter(
    (folder) => folder === dirname(folder) || !all.has(dirname(folder)),
  );
  return [
    ...[...new Set([...probed, ...manifests])].map((path) => ({ path })),
    ...folders.map((path) => ({ path, pattern })),
  ];
}

/** The part of a check's context that can start a program. */
type Asker = {
  readonly fs: FileSystem;
  readonly folders: { scratch(): Promise<string> };
  readonly reuse?: { readonly askWorker?: AskWorker | undefined } | undefined;
  readonly process: {
    execFile(
      command: string,
      args: readonly string[],
      options: { readonly cwd: string; readonly env: Environment; readonly input: string },
    ): Promise<ProcessResult>;
  };
};

/** The answer as JSON, from a worker or else from a process of its own. Or how that process failed. */
export async function askProgram(ctx: Asker, question: Question): Promise<string | ProcessResult> {
  const warm = await ctx.reuse?.askWorker?.(question);
  if (warm !== undefined) return warm;
  const { program, request, cwd, env, mount } = question;
  const scratch = await ctx.folders.scratch();
  // A tool's config can print to stdout, so the answer goes to a file.
  const [script, answerFile] = [join(scratch, 'program.cjs'), join(scratch, 'answer.json')];
  await ctx.fs.writeFile(script, program);
  await ctx.fs.rm(answerFile, { force: true });
  const input = JSON.stringify({ request, cwd, mount } satisfies Envelope);
  const args = ['--min-semi-space-size=32', YOUNG_SPACE, script, '--once', answerFile];
  const result = await ctx.process.execFile(process.execPath, args, { cwd, env, input });
  return (await readIfPresent(ctx.fs, answerFile)) ?? result;
}
