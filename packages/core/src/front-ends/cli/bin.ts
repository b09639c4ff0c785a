// The only module that touches the process's own arguments, environment, streams and signals.
import { setMaxListeners } from 'node:events';
import { fileURLToPath } from 'node:url';
import { hasErrorCode, messageOf } from '@sentiness/kit';
import type { Output } from '../../system/host.js';
import { main } from './main.js';

const LAST_RESORT_MS = 20_000;

/** An output that keeps its first failure, and takes no more after it. */
function outputTo(stream: NodeJS.WriteStream): Output & { readonly failure: () => unknown } {
  const write = stream.write.bind(stream);
  let failure: unknown;
  const note = (error: unknown): void => {
    failure ??= error ?? undefined;
  };
  stream.on('error', note);
  return {
    isTerminal: stream.isTTY === true,
    write: async (text) => note(failure ?? (await new Promise((resolve) => write(text, resolve)))),
    failure: () => failure,
  };
}

const [stdout, stderr] = [outputTo(process.stdout), outputTo(process.stderr)];
// What a config or a third-party check prints must not land in the report.
process.stdout.write = process.stderr.write.bind(process.stderr);

const cancellation = new AbortController();
// Every check that is under way listens, and Node would warn of a leak at the eleventh.
setMaxListeners(0, cancellation.signal);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => cancellation.abort());
}
// A config script that never finishes loading cannot be asked to stop.
cancellation.signal.addEventListener('abort', () => {
  setTimeout(() => process.exit(), LAST_RESORT_MS).unref();
});

// A config or a check that ends the process, or leaves it with nothing to wait for, must not pass.
let verdict = 3;
process.on('exit', () => {
  process.exitCode = verdict;
});

void main(process.argv.slice(2), {
  cwd: process.cwd(),
  env: process.env,
  cliPath: fileURLToPath(new URL('cli.js', import.meta.url)),
  stdin: () => process.stdin,
  stdout,
  stderr,
  signal: cancellation.signal,
}).then(async (exitCode) => {
  const failure = stdout.failure();
  // A reader that has gone, as `head` does, is no failure of the gate's. A lost answer is.
  const isLost = failure !== undefined && !hasErrorCode(failure, 'EPIPE', 'ECONNRESET', 'EIO');
  verdict = isLost ? exitCode || verdict : exitCode;
  if (failure !== undefined) {
    const cause = isLost ? 'Check its file and the free space' : 'Its reader has gone';
    await stderr.write(
      `sentiness: stdout could not be written (${messageOf(failure)}). ${cause}.\n`,
    );
  }
  // A third-party check may have left a timer or a socket open.
  process.exit();
});
