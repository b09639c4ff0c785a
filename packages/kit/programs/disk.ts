// The disk as a tool in this process sees it: every use is heard, and a copy can stand in for a folder.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import threads from 'node:worker_threads';
import { isWithin } from '../src/paths.js';
import type { Mount } from '../src/questions.js';

export type Use = 'read' | 'probed' | 'resolved' | 'listed';
export type Listener = (use: Use, path: string) => void;

const USES: Readonly<Record<string, Use>> = {
  readFile: 'read',
  open: 'read',
  createReadStream: 'read',
  exists: 'probed',
  stat: 'probed',
  lstat: 'probed',
  access: 'probed',
  realpath: 'resolved',
  readlink: 'resolved',
  readdir: 'listed',
  opendir: 'listed',
};
// It is given text, and reads no file.
const NATIVE_PARSER = /[/\\]@oxc-parser[/\\]/;
const WITH_TWO_PATHS = /^(rename|copyFile|cp|link|symlink)$/;

type Around = (call: (args: unknown[]) => unknown, args: unknown[], self: unknown) => unknown;

/** Has every call of `owner[name]`, or `new` of it, go through `around`. */
export function intercept(owner: object, name: string, around: Around): void {
  const original = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  const handler: ProxyHandler<typeof original> = {
    apply: (target, self, args) => around((own) => Reflect.apply(target, self, own), args, self),
    construct: (target, args, made) =>
      Object(around((own) => Reflect.construct(target, own, made), args, undefined)),
  };
  Reflect.set(owner, name, new Proxy(original, handler));
}

export class Disk {
  mount: Mount | undefined;
  listener: Listener | undefined;
  /** Why the listeners may not have heard all that a tool depends on. It holds for good. */
  gap: string | undefined;
  /** Called whenever there is a sign of work. */
  onProgress: () => void = () => undefined;

  constructor() {
    intercept(fs.realpathSync, 'native', this.#around('realpath'));
    intercept(fs.realpath, 'native', this.#around('realpath'));
    for (const owner of [fs, fs.promises]) {
      for (const name of Object.keys(owner).filter((one) => /^[a-z]/.test(one)))
        intercept(owner, name, this.#around(name.replace(/Sync$/, '')));
    }
    intercept(process, 'cwd', (call) => this.#asSeen(call([])));
    const starters = ['spawn', 'spawnSync', 'execSync', 'execFileSync', 'execFile', 'fork'];
    for (const name of starters) this.#isGap(childProcess, name, 'starts a program');
    this.#isGap(threads, 'Worker', 'starts a thread');
    intercept(process, 'dlopen', (call, args) => {
      if (!NATIVE_PARSER.test(String(args[1]))) this.gap ??= 'loads native code';
      return call(args);
    });
    this.#isGap(net.Socket.prototype, 'connect', 'opens a connection');
    syncBuiltinESMExports();
  }

  /** Does synchronous work, which only `listener` hears of. */
  heardBy<Result>(listener: Listener | undefined, work: () => Result): Result {
    const outer = this.listener;
    this.listener = listener;
    try {
      return work();
    } finally {
      this.listener = outer;
    }
  }

  #isGap(owner: object, name: string, what: string): void {
    intercept(owner, name, (call, args) => {
      this.gap ??= what;
      return call(args);
    });
  }

  #asSeen(path: unknown): unknown {
    const { mount } = this;
    const isMounted = mount && typeof path === 'string' && isWithin(mount.real, path);
    return isMounted ? mount.as + path.slice(mount.real.length) : path;
  }

  #realOf(given: unknown, use?: Use): unknown {
    const text = given instanceof URL ? fileURLToPath(given) : given;
    if (typeof text !== 'string' || !(this.mount ?? this.listener)) return given;
    const { mount, listener } = this;
    const path = resolve(text);
    if (use && listener) this.heardBy(undefined, () => listener(use, path));
    return mount && isWithin(mount.as, path) ? mount.real + path.slice(mount.as.length) : given;
  }

  #around(name: string): Around {
    return (call, args) => {
      const use = name === 'open' && /^[wa][x+s]*$/.test(String(args[1])) ? undefined : USES[name];
      // These take a descriptor. Progress is itself written through one.
      if (typeof args[0] === 'number') return call(args);
      this.onProgress();
      if (use === 'listed' && Object(args[1]).recursive) this.gap ??= 'lists a whole tree';
      const real = args.map((one, index) =>
        index === 0 || (index === 1 && WITH_TWO_PATHS.test(name)) ? this.#realOf(one, use) : one,
      );
      // Node's functions call each other.
      if (name !== 'realpath') return this.heardBy(undefined, () => call(real));
      const done = real.at(-1);
      if (typeof done === 'function')
        real.splice(-1, 1, (error: unknown, path: unknown) => done(error, this.#asSeen(path)));
      const result = this.heardBy(undefined, () => call(real));
      return result instanceof Promise
        ? result.then((path) => this.#asSeen(path))
        : this.#asSeen(result);
    };
  }
}
