// A reporter for Jest 27 and later.
import util = require('node:util');
import channel = require('./channel.cjs');

import type { Event, Fault } from '../src/protocol.js';

type TestResult = {
  readonly title: string;
  readonly ancestorTitles: readonly string[];
  readonly status: string;
  readonly invocations?: number;
  readonly failureMessages: readonly string[];
  readonly failureDetails?: readonly ({ readonly matcherResult?: unknown } | null)[];
};

type FileResult = {
  readonly testFilePath: string;
  readonly displayName?: { readonly name: string };
  readonly testResults: readonly TestResult[];
  readonly testExecError?: { readonly message?: string; readonly stack?: string | null };
};

const DEAD_WORKER = /^(Jest worker encountered|A jest worker process|Call retries were exceeded)/;
const PARSING_ADVICE = /^.*Jest encountered an unexpected token.*?\bDetails:/s;
const ASSERTED = /\nExpected value to [\w ]*equal to:\n(.*?)\nReceived:\n(.*?)(\n\n|$)/s;
const IN_A_HOOK = /\b_?callCircusHook\b/;

/** Jest gives one text: the matcher's call, what it saw, and the stack. */
function faultOf(printed: string, compared?: unknown): Fault {
  const text = util.stripVTControlCharacters(printed);
  const [message = ''] = text.replace(PARSING_ADVICE, '').split(/^\s+at .*:\d+/m);
  if (/New snapshot was not written/.test(message))
    return { message: channel.NO_SNAPSHOT, stack: text };
  // Jest rewords what `node:assert` throws, and keeps the values only in that text.
  const [, expected, received] = ASSERTED.exec(message) ?? [];
  return {
    ...channel.faultOf(compared),
    ...(expected && { expected, received }),
    message: message.replace(/^Error: (expect\(.*\n+(?=\s*Expected))?/, ''),
    stack: text,
  };
}

function eventOf(test: TestResult, file: string, project: readonly string[]): Event {
  const names = [...project, ...test.ancestorTitles, test.title];
  const [printed = 'It failed.'] = test.failureMessages;
  const [detail] = test.failureDetails ?? [];
  const fault = faultOf(printed, detail?.matcherResult ?? detail);
  if (test.status === 'failed') {
    const message = IN_A_HOOK.test(printed) ? `A hook failed: ${fault.message}` : fault.message;
    return { type: 'test-failed', file, names, fault: { ...fault, message } };
  }
  if (test.status !== 'passed') return { type: 'skipped', file, names };
  const wasRetried = (test.invocations ?? 1) > 1;
  return wasRetried ? { type: 'test-flaky', file, names, fault } : { type: 'passed', file, names };
}

function eventsOf({
  testFilePath: file,
  displayName,
  testResults,
  testExecError,
}: FileResult): readonly Event[] {
  const names = displayName ? [`[${displayName.name}]`] : [];
  const events = testResults.map((test) => eventOf(test, file, names));
  if (!testExecError) return events;
  const { message = '', stack } = testExecError;
  if (DEAD_WORKER.test(message)) return [{ type: 'crash', file, message }];
  const fault = faultOf(stack?.includes(message) ? stack : `${message}\n${stack ?? ''}`);
  return [
    { type: events.length > 0 ? 'hook-failed' : 'load-failed', file, names, fault },
    ...events,
  ];
}

class Reporter {
  onTestStart({ path }: { readonly path: string }): void {
    channel.emit({ type: 'start', file: path });
  }

  onTestResult(_test: unknown, result: FileResult): void {
    channel.emit(...eventsOf(result));
  }

  onRunComplete(): void {
    channel.emit({ type: 'end' });
  }
}

export = Reporter;
