// Runs a program: for one request, or as a worker that answers one after another.
import fs from 'node:fs';
import Module from 'node:module';
import { createServer, type Socket } from 'node:net';
import { dirname, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { startOf } from '../src/processes/start.js';
import { Disk } from './disk.js';
import { Ledger } from './ledger.js';
import { type Envelope, OUTDATED, type WorkerOrder } from './protocol.js';

export type Surroundings = {
  readonly disk: Disk;
  /** What the tool holds on to and cannot be made to forget. A change to it ends the worker. */
  readonly held: Ledger;
  /** Makes this request the last. */
  retire(): void;
};

type Handler<Request> = (request: Request) => Promise<object> | object;

const BEAT_MS = 1000;
const IDLE_MS = 15 * 60_000;
const RECORD_BYTES = 8192;

/** Gives every path under one folder the other's name, in whichever way it is spelt. */
function renaming(from?: string, to?: string): (key: string, value: unknown) => unknown {
  if (from === undefined || to === undefined) return (_, value) => value;
  const parts = from.split(sep).map((part) => part.replace(/\W/g, '\\$&'));
  const pattern = new RegExp(String.raw`(?<![\w./\\-])${parts.join('[/\\\\]')}(?![^/\\\s'"])`, 'g');
  const rename = (found: string): string => (found.includes(sep) ? to : to.replaceAll(sep, '/'));
  return (_, value) => (typeof value === 'string' ? value.replace(pattern, rename) : value);
}

class Program<Request> implements Surroundings {
  readonly disk = new Disk();
  readonly held = new Ledger();
  readonly #handle: Handler<Request>;
  #isRetired = false;

  constructor(start: (surroundings: Surroundings) => Handler<Request>) {
    this.#handle = start(this);
  }

  get isSpent(): boolean {
    return this.#isRetired || this.disk.gap !== undefined;
  }

  retire(): void {
    this.#isRetired = true;
  }

  async answer(message: string): Promise<string> {
    const { request, cwd, mount, env }: Envelope = JSON.parse(message);
    const home = process.cwd();
    if (env) {
      for (const name of Object.keys(process.env)) delete process.env[name];
      Object.assign(process.env, env);
    }
    process.chdir(cwd);
    this.disk.mount = mount;
    try {
      if (!this.held.isCurrent()) return OUTDATED;
      const asSeen: Request = JSON.parse(JSON.stringify(request), renaming(mount?.real, mount?.as));
      return JSON.stringify(await this.#handle(asSeen), renaming(mount?.as, mount?.real));
    } finally {
      this.disk.listener = undefined;
      this.held.settle();
      this.disk.mount = undefined;
      // Windows cannot remove a folder that a process stands in.
      process.chdir(home);
    }
  }
}

/** A worker lives for as long as its record does, and writes there that it is alive. */
function work<Request>(program: Program<Request>, order: WorkerOrder): void {
  const { pid } = process;
  const file = `${order.record}${pid}`;
  const start = startOf(pid);
  const state = { usedAt: Date.now(), seenAt: 0, waiting: 0, turn: Promise.resolve() };
  const record = fs.openSync(file, 'w', 0o600);
  const beat = (): void => {
    state.seenAt = Date.now();
    const megabytes = Math.round(process.memoryUsage.rss() / 2 ** 20);
    const facts = JSON.stringify({ ...order, pid, start, megabytes, usedAt: state.usedAt });
    // Written in place, so that a record that was removed stays removed.
    fs.writeSync(record, facts.padEnd(RECORD_BYTES), 0);
  };
  program.disk.onProgress = () => {
    if (Date.now() - state.seenAt > BEAT_MS) beat();
  };

  const attend = async (socket: Socket): Promise<void> => {
    // The client sends its request only now, so one that has given up costs nothing.
    const message = new Promise<string>((resolve) => {
      const parts: Buffer[] = [];
      socket.on('data', (part: Buffer) => {
        parts.push(part);
        if (part.at(-1) === 10) resolve(Buffer.concat(parts).toString());
      });
      socket.on('close', () => resolve(''));
      if (socket.destroyed) resolve('');
    });
    socket.write('\n');
    if ((await message) === '') return;
    state.usedAt = Date.now();
    beat();
    process.exitCode = 0;
    const answer = await program.answer(await message);
    const line = answer === OUTDATED ? answer : `${process.exitCode} ${answer}`;
    state.usedAt = Date.now();
    beat();
    if (program.isSpent) fs.rmSync(file, { force: true });
    await new Promise<void>((resolve) => socket.end(`${line}\n\n`, resolve));
    if (program.isSpent) process.exit(0);
  };
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    state.waiting += 1;
    // Whatever goes wrong ends the process, and the client then runs the tool itself.
    state.turn = state.turn.then(() => attend(socket)).finally(() => (state.waiting -= 1));
  });
  process.on('exit', () => {
    server.close();
    fs.rmSync(file, { force: true });
  });
  server.listen(order.address, beat);
  setInterval(() => {
    // Work that waits for ever gives no sign of life, and so is ended by its client.
    if (state.waiting === 0) beat();
    const isIdle = Date.now() - state.usedAt > IDLE_MS && Date.now() - state.seenAt < BEAT_MS;
    const isSilent = Date.now() - state.seenAt > IDLE_MS;
    const isWanted = (state.waiting > 0 || fs.existsSync(file)) && fs.existsSync(order.folder);
    if (isIdle || isSilent || !isWanted) process.exit(0);
  }, BEAT_MS);
  process.title = `sentiness worker ${order.check}`;
  process.chdir(dirname(file));
}

async function answerOnce<Request>(program: Program<Request>, file: string): Promise<void> {
  fs.writeFileSync(file, await program.answer(await text(process.stdin)));
  // A config may have left a timer or a thread running.
  process.exit();
}

/**
 * `start` is called once, and gives the function that answers. That sets `process.exitCode` as its
 * tool would. Requests come from our own check.
 */
export function serve<Request>(start: (surroundings: Surroundings) => Handler<Request>): void {
  // As the tools' own commands do, from Node 22.
  Reflect.get(Module, 'enableCompileCache')?.();
  const [mode, argument = ''] = process.argv.slice(2);
  if (mode === '--once') void answerOnce(new Program(start), argument);
  else work(new Program(start), JSON.parse(argument));
}
