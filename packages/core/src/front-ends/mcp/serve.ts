import { once } from 'node:events';
import { Writable } from 'node:stream';
import { type CallToolResult, McpServer, type ServerContext } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { messageOf } from '@sentiness/kit';
import { describeFailure } from '../../system/errors.js';
import type { Host, Output } from '../../system/host.js';
import { createLogger } from '../../system/host.js';
import { VERSION } from '../../system/version.js';
import { type Answer, CHECK, PENDING, STATUS, type Tool } from './tools.js';

const PROGRESS_SECONDS = 5;

type Calls = Set<Promise<CallToolResult>>;

function streamTo(output: Output): Writable {
  return new Writable({
    decodeStrings: false,
    write: (text: string, _encoding, done) => void output.write(text).then(() => done(), done),
  });
}

/** `serveStdio` takes the transport's `onclose` for itself, so its end is learnt here. */
class HostTransport extends StdioServerTransport {
  readonly #onEnd: () => void;

  constructor(host: Host, onEnd: () => void) {
    super(host.stdin(), streamTo(host.stdout));
    this.#onEnd = onEnd;
  }

  override async close(): Promise<void> {
    await super.close();
    this.#onEnd();
  }
}

async function resultOf(ask: () => Promise<Answer>): Promise<CallToolResult> {
  let answer: Answer;
  try {
    answer = await ask();
  } catch (error) {
    answer = { content: { error: describeFailure(error) }, isError: true };
  }
  const { content, isError = false } = answer;
  const text = JSON.stringify(content);
  return { content: [{ type: 'text', text }], structuredContent: content, isError };
}

/** A client that asks for progress puts off its time limit with each notification. */
function tellProgress(
  host: Host,
  tool: string,
  { _meta, notify }: ServerContext['mcpReq'],
): () => void {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return () => undefined;
  let seconds = 0;
  const tell = (): void => {
    const params = {
      progressToken,
      progress: seconds,
      message: `${tool} has run for ${seconds} s`,
    };
    notify({ method: 'notifications/progress', params }).catch((error) =>
      createLogger(host).debug(messageOf(error)),
    );
    seconds += PROGRESS_SECONDS;
  };
  tell();
  const timer = setInterval(tell, PROGRESS_SECONDS * 1000);
  return () => clearInterval(timer);
}

function makeServer(host: Host, calls: Calls): McpServer {
  const server = new McpServer({ name: 'sentiness', version: VERSION });
  const offer = <Input>({ name, description, inputSchema, answer }: Tool<Input>): void => {
    server.registerTool(name, { description, inputSchema }, (input, { mcpReq }) => {
      // The SDK aborts this signal on a cancellation, and when the connection ends.
      const call = resultOf(() => answer(input, { ...host, signal: mcpReq.signal }));
      calls.add(call);
      const stopTelling = tellProgress(host, name, mcpReq);
      return call.finally(() => {
        stopTelling();
        calls.delete(call);
      });
    });
  };
  offer(CHECK);
  offer(STATUS);
  offer(PENDING);
  return server;
}

/** Serves until the client leaves or the process is told to stop, and no call's tool is left. */
export async function serve(host: Host): Promise<number> {
  const calls: Calls = new Set();
  const logger = createLogger(host);
  const ended = new AbortController();
  const connection = serveStdio(() => makeServer(host, calls), {
    transport: new HostTransport(host, () => ended.abort()),
    onerror: (error) => logger.warn(error.message),
  });
  const stop = AbortSignal.any([host.signal, ended.signal]);
  if (!stop.aborted) await once(stop, 'abort');
  await connection.close();
  await Promise.all(calls);
  return 0;
}
