import {
  type CheckContext,
  type CheckFailure,
  type ExecFileResult,
  parseJson,
  type Schema,
} from '@sentiness/check-sdk';
import { excerpt, maskSecrets } from '@sentiness/kit';
import { type FailureCode, failAs, failure } from '../failure.js';
import type { CallSettings } from '../settings.js';

type Call = CallSettings & {
  readonly prompt: string;
  /** The answer's JSON Schema. */
  readonly schema: string;
  readonly env: CheckContext['env'];
  /** Writes a file that the program needs, and returns its path. */
  readonly writeFile: (name: string, content: string) => Promise<string>;
};

export type Invocation = {
  readonly args: readonly string[];
  readonly input: string;
  readonly env?: CheckContext['env'];
};

/** What a call used, as far as the program tells. A call that fails may cost money too. */
type Spending = {
  readonly models?: readonly string[] | undefined;
  readonly inputTokens?: number | undefined;
  readonly outputTokens?: number | undefined;
  readonly costUsd?: number | undefined;
};

type Reply = Spending & ({ readonly answer: string } | { readonly failure: CheckFailure });

/** How to put a prompt to one kind of program, and how to read what it prints. */
export type Backend = {
  invoke(call: Call): Promise<Invocation>;
  read(result: ExecFileResult): Promise<Reply>;
};

type Cause = { readonly code: FailureCode; readonly signs: RegExp; readonly account: string };

const CAUSES: readonly Cause[] = [
  {
    code: 'CONTEXT_OVERFLOW',
    signs:
      /prompt is too long|ran out of room|context[ _](window|length|overflow)|input token count/i,
    account: "The prompt did not fit the model's context. Lower maxPromptChars.",
  },
  {
    code: 'BUDGET_EXCEEDED',
    signs: /error_max_(budget_usd|turns)|credit balance is too low/i,
    account:
      'The call reached a spending limit. Raise maxBudgetUsd, lower maxPromptChars, or add credit.',
  },
  {
    code: 'BACKEND_AUTH_ERROR',
    signs: /not logged in|invalid api key|unauthorized|unauthenticated|(?<![:.\w])401\b/i,
    account: 'The backend is not logged in. Log in with its own CLI, or set its API key.',
  },
  {
    code: 'RATE_LIMITED',
    signs: /hit your .{0,40}limit|(usage|rate)[ _]limit|quota exceeded|(?<![:.\w])429\b/i,
    account: 'The backend is at its rate or usage limit. Wait, then review again.',
  },
];

const UNKNOWN_CAUSE = {
  code: 'BACKEND_FAILED',
  account: 'The backend failed. Run it by hand and fix what stops it.',
} as const;

/** Names a failure by `code` if the program's exit tells it, and else by what it said. */
export function backendFailure(said: string, code?: FailureCode): CheckFailure {
  const cause =
    CAUSES.find((one) => (code ? one.code === code : one.signs.test(said))) ?? UNKNOWN_CAUSE;
  const words = excerpt(maskSecrets(said), 600);
  return failure(
    cause.code,
    `${cause.account} ${words ? `It said: ${words}` : 'It said nothing.'}`,
  );
}

export function exitFailure({ stdout, stderr, exitCode, signal }: ExecFileResult): CheckFailure {
  return backendFailure(`${stderr}\n${stdout}\n(${signal ?? `exit code ${exitCode}`})`);
}

/** The CLI's own JSON, around the model's answer. */
export function parseEnvelope<Output>(schema: Schema<Output>, text: string): Promise<Output> {
  return parseJson(schema, text, "The backend's output").catch(
    failAs('BACKEND_FAILED', 'Its version may be one that Sentiness does not know.'),
  );
}

export function modelFlag(model: string | undefined): readonly string[] {
  return model === undefined ? [] : ['--model', model];
}

/** Any program: the prompt goes to its stdin, and its stdout is the answer. */
export const command: Backend = {
  async invoke({ prompt, model }) {
    return { args: [], input: prompt, env: { SENTINESS_REVIEW_MODEL: model } };
  },

  async read(result) {
    return result.exitCode === 0 ? { answer: result.stdout } : { failure: exitFailure(result) };
  },
};
