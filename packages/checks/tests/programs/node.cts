// A reporter for Node's own test runner.
import path = require('node:path');
import url = require('node:url');
import channel = require('./channel.cjs');

import type { Event } from '../src/protocol.js';

type Data = {
  readonly name?: string;
  readonly nesting?: number;
  readonly file?: string;
  readonly message?: string;
  readonly skip?: unknown;
  readonly todo?: unknown;
  readonly details?: {
    readonly type?: string;
    readonly error?: {
      readonly failureType?: string;
      readonly cause?: unknown;
      readonly signal?: string | null;
    };
  };
};

const LATE_ERROR =
  /generated asynchronous activity after the test ended.*? created the error "(.*)" and/s;
const UNHANDLED = /^(unhandledRejection|uncaughtException)$/;

function fileOf({ file = '' }: Data): string {
  return file.startsWith('file:') ? url.fileURLToPath(file) : path.resolve(file);
}

class Run {
  readonly #titles: string[] = [];
  readonly #stderr = new Map<string, string>();
  readonly #filesWithTests = new Set<string>();
  #lateError: string | undefined;

  hear(type: string, data: Data): Event | undefined {
    const { name = '', nesting = 0, message = '' } = data;
    const file = fileOf(data);
    if (type === 'test:start') this.#titles.splice(nesting, Infinity, name);
    if (type === 'test:stderr') this.#stderr.set(file, (this.#stderr.get(file) ?? '') + message);
    if (type === 'test:diagnostic') this.#lateError ??= LATE_ERROR.exec(message)?.[1];
    if (type !== 'test:pass' && type !== 'test:fail') return undefined;
    if (nesting === 0 && path.resolve(name) === file) return this.#ofFile(file, data);
    this.#filesWithTests.add(file);
    return this.#ofTest(file, [...this.#titles.slice(0, nesting), name], data);
  }

  #ofTest(
    file: string,
    names: readonly string[],
    { skip, todo, details }: Data,
  ): Event | undefined {
    const { failureType = '', cause } = details?.error ?? {};
    const isSuite = details?.type === 'suite';
    if (failureType === 'subtestsFailed' || (isSuite && !details?.error)) return undefined;
    // What cancelled it is reported by itself.
    const isCancelled = failureType === 'cancelledByParent' && names.length > 1;
    if (skip || todo || isCancelled) return { type: 'skipped', file, names };
    if (!details?.error) return { type: 'passed', file, names };
    const fault = channel.faultOf(typeof cause === 'string' ? { message: cause } : cause);
    if (UNHANDLED.test(failureType)) return { type: 'unhandled-error', file, names, fault };
    return {
      type: failureType === 'hookFailed' ? 'hook-failed' : 'test-failed',
      file,
      names,
      fault,
    };
  }

  /** A file is a test of its own if it has none, or if its process fails outside them. */
  #ofFile(file: string, { details }: Data): Event | undefined {
    const { signal, cause } = details?.error ?? {};
    const late = this.#lateError;
    this.#lateError = undefined;
    if (!details?.error) return { type: 'passed', file, names: [] };
    if (signal) return { type: 'crash', file, message: `Its process was killed by ${signal}.` };
    const stack = this.#stderr.get(file);
    const type = late || this.#filesWithTests.has(file) ? 'unhandled-error' : 'load-failed';
    const thrown = typeof cause === 'object' ? channel.faultOf(cause) : undefined;
    return {
      type,
      file,
      names: [],
      fault: thrown ?? { message: late ?? stack ?? String(cause), stack },
    };
  }
}

async function* report(
  events: AsyncIterable<{ type: string; data: Data }>,
): AsyncGenerator<string> {
  const run = new Run();
  for await (const { type, data } of events) {
    const event = run.hear(type, data);
    if (event !== undefined) channel.emit(event);
  }
  channel.emit({ type: 'end' });
  yield '';
}

export = report;
