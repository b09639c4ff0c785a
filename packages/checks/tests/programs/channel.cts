// The files beside it are how a program hears from the check, and answers.
import fs = require('node:fs');
import path = require('node:path');
import util = require('node:util');

import type { Event, Fault, Selection } from '../src/protocol.js';

const MAX_TEXT = 20_000;
const NO_SNAPSHOT = 'It has no snapshot, and Sentiness writes none. Run it once yourself.';

const selection: Selection = JSON.parse(
  fs.readFileSync(path.join(__dirname, 'selection.json'), 'utf8'),
);

/** Written at once, so that what came before a crash is known. */
function emit(...events: readonly Event[]): void {
  const lines = events.map((event) => `${JSON.stringify(event)}\n`);
  fs.appendFileSync(path.join(__dirname, 'events.jsonl'), lines.join(''));
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return util.inspect(value, { depth: 8, sorted: true, maxArrayLength: 1000 });
}

/** Anything can be thrown. Assertion libraries agree on `expected` and `actual`. */
function faultOf(thrown: unknown, print: (value: unknown) => string = show): Fault {
  const { name, message, stack, expected, actual } = Object(thrown);
  const kind = typeof name === 'string' && !/^(Assertion)?Error$/.test(name) ? `${name}: ` : '';
  const cut = (text: string): string => text.slice(0, MAX_TEXT);
  return {
    message: cut(typeof message === 'string' ? kind + message : show(thrown)),
    stack: typeof stack === 'string' ? stack.slice(-MAX_TEXT) : undefined,
    ...(expected !== undefined && { expected: cut(print(expected)), received: cut(print(actual)) }),
  };
}

export = { selection, emit, faultOf, NO_SNAPSHOT };
