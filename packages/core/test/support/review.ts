import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cleanEnv, type Files, TestProject } from '@sentiness/test-utils';
import { type CliResult, type RunOptions, sentiness } from './cli.js';
import { CONFIG, startBranch } from './projects.js';

/** What a stand-in does when it is called. Objects are printed as JSON. */
export type Reply = {
  readonly stdout?: string | object;
  readonly stderr?: string;
  readonly exitCode?: number;
  /** Starts a child, and never ends. */
  readonly hangs?: boolean;
};

type RecordedCall = {
  readonly args: string[];
  readonly prompt: string;
  readonly env: Record<string, string>;
  /** The content of each argument that names a file. */
  readonly files: string[];
  readonly pids: number[];
};

const SCRIPT = `#!${process.execPath}
const fs = require('node:fs');
const at = (name) => require('node:path').join(__dirname, name);
const args = process.argv.slice(2);
const prompt = fs.readFileSync(0, 'utf8');
const [reply, ...later] = JSON.parse(fs.readFileSync(at('replies.json'), 'utf8'));
if (later.length > 0) fs.writeFileSync(at('replies.json'), JSON.stringify(later));
const pids = [process.pid];
if (reply.hangs) {
  pids.push(require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']).pid);
}
const files = args.filter((arg) => /\\.(json|toml)$/.test(arg)).map((arg) => fs.readFileSync(arg, 'utf8'));
fs.appendFileSync(at('calls.ndjson'), JSON.stringify({ args, prompt, env: process.env, files, pids }) + '\\n');
const { stdout = '', stderr = '', exitCode = 0 } = reply;
process.stdout.write(typeof stdout === 'string' ? stdout : JSON.stringify(stdout));
process.stderr.write(stderr);
process.exitCode = exitCode;
`;

/** A program that replays answers and records its calls. Its folder is the tests' whole PATH. */
export class StandIn {
  readonly #folder = new TestProject({ 'calls.ndjson': '', 'package.json': {} });
  readonly path: string;

  constructor(name = 'reviewer') {
    this.path = this.#folder.write({ [name]: SCRIPT }).path(name);
    chmodSync(this.path, 0o755);
    for (const tool of ['git', 'ps']) {
      const places = (cleanEnv().PATH ?? '').split(delimiter).map((folder) => join(folder, tool));
      const found = places.find((place) => existsSync(place));
      if (found !== undefined) symlinkSync(found, this.#folder.path(tool));
    }
    this.answers([]);
  }

  /** No real agent CLI can be found with this, whatever the machine has installed. */
  get env(): Record<string, string> {
    return { PATH: this.#folder.root };
  }

  get calls(): RecordedCall[] {
    const lines = this.#folder.read('calls.ndjson').split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  }

  /** One reply a call. The last is repeated. */
  replies(...replies: readonly Reply[]): this {
    this.#folder.write({ 'replies.json': replies });
    return this;
  }

  answers(...answers: readonly (readonly object[])[]): this {
    return this.replies(...answers.map((findings) => ({ stdout: { findings } })));
  }
}

export const CART = `export function total(items) {
  let sum = 0;
  for (const item of items) sum += item.price;
  return sum;
}
`;

export const DISCOUNT = `export function discounted(price, percent) {
  if (percent > 100) throw new RangeError('Too generous');
  return price * percent / 100;
}
`;

export const WRONG_SUM = {
  file: 'src/discount.js',
  line: 3,
  quote: 'price * percent / 100',
  severity: 'error',
  rule: 'logic',
  message: 'This is the discount, not the discounted price.',
};

export const NO_LOWER_BOUND = {
  ...WRONG_SUM,
  line: 2,
  quote: 'if (percent > 100)',
  severity: 'warning',
  message: 'A negative percentage is let through.',
};

/** A shop on a branch that adds `src/discount.js`, with a stand-in as its reviewer. */
export class ReviewedShop {
  readonly project: TestProject;

  constructor(
    options: object = {},
    files: Files = {},
    readonly reviewer = new StandIn(),
  ) {
    this.project = new TestProject({ 'package.json': { name: 'shop' }, 'src/cart.js': CART });
    this.configure(options);
    startBranch(this.project.write(files)).write({ 'src/discount.js': DISCOUNT });
  }

  configure(options: object): void {
    const backend = { command: [process.execPath, this.reviewer.path] };
    this.project.write({
      [CONFIG]: { checks: { review: { enabled: true, backend, ...options } } },
    });
  }

  /** Commits the branch, and goes back to `main`. */
  leaveBranch(): this {
    this.project.commit('Add discounts').git('checkout', '-q', 'main');
    return this;
  }

  run(args: readonly string[], options: RunOptions = {}): Promise<CliResult> {
    return sentiness(this.project, args, {
      ...options,
      env: { ...this.reviewer.env, ...options.env },
    });
  }

  review(...args: readonly string[]): Promise<CliResult> {
    return this.run(['review', ...args]);
  }
}

export const PRICING = '@shop/pricing';

export const TILL = `import { priceOf as price, VAT } from '${PRICING}';

export function ring(item) {
  return price(item) * VAT;
}
`;

export const STALE_CALL = {
  file: 'src/till.js',
  line: 4,
  quote: 'price(item) * VAT',
  severity: 'error',
  rule: 'callers',
  message: 'priceOf now needs a currency.',
};

export const WRONG_RATE = {
  file: `${PRICING}:src/index.js`,
  line: 3,
  quote: 'item.cents / RATES[currency]',
  severity: 'warning',
  rule: 'logic',
  message: 'An unknown currency gives NaN.',
};

/** A library whose branch `work` changes an export that `TILL` uses. It is left on `main`. */
export function pricingLibrary(): TestProject {
  const source = (priceOf: string) =>
    `const RATES = { eur: 1 };\n${priceOf}\n}\nexport const VAT = 1.2;\n`;
  const library = new TestProject({
    'package.json': { name: PRICING },
    'src/index.js': source('export function priceOf(item) {\n  return item.cents;'),
  });
  startBranch(library).write({
    'src/index.js': source(
      'export function priceOf(item, currency) {\n  return item.cents / RATES[currency];',
    ),
  });
  library.commit('Price in any currency').git('checkout', '-q', 'main');
  return library;
}

/** The review check's part of a report. */
export function reviewIn({ json }: CliResult) {
  return json.checks.find(({ id }: { id: string }) => id === 'review');
}

export function idsIn(result: CliResult): string[] {
  return reviewIn(result).details.findings.map(({ id }: { id: string }) => id);
}
