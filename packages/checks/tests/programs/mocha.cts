// A reporter for Mocha. Files on its command line would only add to those of its config.
import channel = require('./channel.cjs');

type Suite = { readonly file?: string; suites: Suite[]; tests: Runnable[] };

type Runnable = {
  readonly type?: string;
  readonly file?: string;
  readonly parent?: Suite;
  readonly ctx?: { readonly currentTest?: Runnable };
  titlePath(): string[];
};

type Runner = {
  readonly suite: Suite;
  readonly currentRunnable?: Runnable;
  on(event: string, listener: (runnable: Runnable, thrown: unknown) => void): void;
};

function testsIn({ tests, suites }: Suite): readonly Runnable[] {
  return [...tests, ...suites.flatMap(testsIn)];
}

function onFail(runnable: Runnable, thrown: unknown): void {
  const [names, fault] = [runnable.titlePath(), channel.faultOf(thrown)];
  const file = runnable.file ?? runnable.ctx?.currentTest?.file;
  if (runnable.type === 'test') channel.emit({ type: 'test-failed', file, names, fault });
  else if (runnable.type === 'hook')
    channel.emit({ type: 'hook-failed', file, names: names.slice(0, -1), fault });
  else channel.emit({ type: 'unhandled-error', file, names: [], fault });
}

/** Mocha hears of a rejection that nothing handles, and mostly lets it pass. */
function watchRejections(runner: Runner): void {
  const lost = new Map<unknown, string | undefined>();
  runner.on('start', () => {
    const usual = process.listenerCount('unhandledRejection') + 1;
    process.on('unhandledRejection', (reason) => {
      const isAwaited = process.listenerCount('unhandledRejection') > usual;
      if (!isAwaited) lost.set(reason, runner.currentRunnable?.file);
    });
  });
  runner.on('fail', (_runnable, thrown) => lost.delete(thrown));
  runner.on('end', () => {
    for (const [reason, file] of lost)
      channel.emit({ type: 'unhandled-error', file, names: [], fault: channel.faultOf(reason) });
  });
}

class Reporter {
  constructor(runner: Runner) {
    const { suite } = runner;
    const isWanted = ({ file = '' }: Pick<Suite, 'file'>): boolean =>
      channel.selection.only?.includes(file) ?? true;
    suite.suites = suite.suites.filter(isWanted);
    suite.tests = suite.tests.filter(isWanted);
    watchRejections(runner);
    const waiting = new Set(testsIn(suite));
    const tell = (type: 'passed' | 'skipped', test: Runnable): void =>
      channel.emit({ type, file: test.file ?? '', names: test.titlePath() });
    runner.on('pass', (test) => waiting.delete(test) && tell('passed', test));
    runner.on('fail', (runnable, thrown) => {
      waiting.delete(runnable);
      onFail(runnable, thrown);
    });
    runner.on('end', () => {
      // Mocha says nothing of those that a filter or a failed hook kept from running.
      for (const test of waiting) tell('skipped', test);
      channel.emit({ type: 'end' });
    });
  }
}

export = Reporter;
