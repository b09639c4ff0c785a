import { join } from 'node:path';
import type { CheckContext, ExecFileResult } from '@sentiness/check-sdk';
import { hasErrorCode, messageOf, plural, shorten } from '@sentiness/kit';
import { failure } from '../failure.js';
import type { AnswerForm } from '../model/answer.js';
import { repairPrompt } from '../model/prompt.js';
import { addUsage, NO_USAGE, type Usage } from '../model/usage.js';
import type { Settings } from '../options.js';
import { INSIDE_REVIEW, type Program } from '../program.js';
import { callSettingsOf, type Pass } from '../settings.js';
import { printable } from '../text.js';
import type { Backend, Invocation } from './backend.js';
import { command } from './backend.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { gemini } from './gemini.js';
import { pi } from './pi.js';

const BACKENDS: Readonly<Record<Program['backend'], Backend>> = {
  claude,
  codex,
  gemini,
  pi,
  command,
};
const CANNOT_START = 127;

/** One run's calls. Nothing else starts a backend, so every ceiling is kept here. */
export class Session {
  readonly #ctx: CheckContext;
  readonly #program: Program;
  readonly #settings: Settings;
  #usage: Usage = NO_USAGE;

  constructor(ctx: CheckContext, program: Program, settings: Settings) {
    this.#ctx = ctx;
    this.#program = program;
    this.#settings = settings;
  }

  get usage(): Usage {
    return this.#usage;
  }

  /** A malformed answer gets one more try. */
  async ask<Answer>(
    pass: Pass,
    prompt: string,
    { schema, parse }: AnswerForm<Answer>,
  ): Promise<Answer> {
    try {
      return await parse(await this.#call(pass, prompt, schema));
    } catch (error) {
      if (!hasErrorCode(error, 'ANSWER_MALFORMED')) throw error;
      return parse(await this.#call(pass, repairPrompt(prompt, messageOf(error)), schema));
    }
  }

  async #call(pass: Pass, prompt: string, schema: string): Promise<string> {
    const { maxCalls } = this.#settings;
    if (this.#usage.calls >= maxCalls) {
      const cause = `The review reached its ceiling of ${plural(maxCalls, 'call')}.`;
      throw failure(
        'BUDGET_EXCEEDED',
        `${cause} Review again to go on from here, or raise maxCalls.`,
      );
    }
    const backend = BACKENDS[this.#program.backend];
    const settings = callSettingsOf(this.#settings, pass);
    const writeFile = async (name: string, content: string): Promise<string> => {
      const path = join(await this.#ctx.folders.scratch(), name);
      await this.#ctx.fs.writeFile(path, content);
      return path;
    };
    const invocation = await backend.invoke({
      ...settings,
      prompt,
      schema,
      writeFile,
      env: this.#ctx.env,
    });
    this.#usage = addUsage(this.#usage, { calls: 1, promptChars: prompt.length, models: [] });
    const reply = await backend.read(await this.#start(invocation, settings.callTimeoutMs));
    const named = reply.models?.length ? reply.models : [settings.model ?? []].flat();
    const models = named.slice(0, 5).map((model) => shorten(printable(model), 100));
    this.#usage = addUsage(this.#usage, { ...reply, ...NO_USAGE, models });
    if ('failure' in reply) throw reply.failure;
    return reply.answer;
  }

  async #start({ args, input, env }: Invocation, timeoutMs: number): Promise<ExecFileResult> {
    const { path } = this.#program;
    const signal = AbortSignal.timeout(timeoutMs);
    const markers = { SENTINESS_SKIP_HOOKS: '1', [INSIDE_REVIEW]: '1' };
    const result = await this.#ctx.process
      .execFile(path, [...this.#program.args, ...args], {
        cwd: this.#ctx.cwd,
        input,
        signal,
        env: { ...env, ...markers },
      })
      .catch((error: unknown) => {
        if (!signal.aborted) throw error;
        const cause = `The backend gave no answer in ${timeoutMs / 1000} s and was stopped.`;
        throw failure('TIMEOUT', `${cause} Raise callTimeoutMs, or lower maxPromptChars.`, error);
      });
    if (result.exitCode !== CANNOT_START) return result;
    const cause = `The review backend ${path} could not be started (${shorten(result.stderr.trim(), 300)}).`;
    throw failure('BACKEND_NOT_AVAILABLE', `${cause} Install it again, or make it executable.`);
  }
}
