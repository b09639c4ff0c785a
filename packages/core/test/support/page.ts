import { request } from 'node:http';
import { Readable } from 'node:stream';
import { cleanEnv, type TestProject, temporaryFolder } from '@sentiness/test-utils';
import { onTestFinished } from 'vitest';
import { main } from '../../src/front-ends/cli/main.js';
import { BUILT_CLI } from './cli.js';

/** `sentiness ui` in this process, so that coverage sees it. What it starts is the built CLI. */
export async function servePage(project: TestProject, data = temporaryFolder()) {
  const stop = new AbortController();
  let announce: (text: string) => void;
  const printed = new Promise<string>((resolve) => {
    announce = resolve;
  });
  const output = { isTerminal: false, write: async (text: string) => announce(text) };
  const ended = main(['ui', '--no-open'], {
    cwd: project.root,
    env: { ...cleanEnv(), XDG_DATA_HOME: data },
    cliPath: BUILT_CLI,
    stdin: () => Readable.from([]),
    stdout: output,
    stderr: output,
    signal: stop.signal,
  });
  const close = () => {
    stop.abort();
    return ended;
  };
  onTestFinished(async () => void (await close()));
  const url = new URL(JSON.parse(await printed).url);

  /** Unlike `fetch`, this can say any Host. */
  const send = (method: string, path: string, body?: unknown, given: object = {}) =>
    new Promise((resolve, reject) => {
      const authorization = `Bearer ${url.searchParams.get('token')}`;
      const all = Object.entries({ authorization, 'content-type': 'application/json', ...given });
      const headers = Object.fromEntries(all.filter(([, value]) => value !== undefined));
      request(
        { host: url.hostname, port: url.port, method, path, headers, agent: false },
        async (answer) => {
          const text = Buffer.concat(await answer.toArray()).toString();
          const json = answer.headers['content-type']?.includes('json')
            ? JSON.parse(text)
            : undefined;
          resolve({ status: answer.statusCode, text, json, headers: answer.headers });
        },
      )
        .on('error', reject)
        .end(typeof body === 'object' ? JSON.stringify(body) : body);
    });
  const here = `/api/projects/${(await send('GET', '/api/projects')).json[0]?.id}`;
  /** A route of the project that it was started in. */
  const ask = (method: string, path: string, body?: unknown) => send(method, here + path, body);
  const get = async (path: string) => (await ask('GET', path)).json;
  return { url, data, here, send, ask, get, close };
}
