// A failure in words. An agent is shown only the first 240 bytes, so they hold all that it needs.
import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { excerpt, maskSecrets, shortenToBytes } from '@sentiness/kit';
import type { Failure, Fault } from './protocol.js';

const MAX_BYTES = { line: 240, name: 80, frame: 60 };
const SHARED_CONTEXT = 14;

// Chai's words for what is no equality, where the two values alone would mislead.
const RELATION =
  /^expected .* to (be (greater|less|above|below|at |within|close)|contain|include|have|match \/)/;

/** Masked before it is cut, as half a secret would not be recognised. */
function plain(text: string, root: string): string {
  return maskSecrets(stripVTControlCharacters(text))
    .replaceAll(`${pathToFileURL(root)}/`, '')
    .replaceAll(root + sep, '')
    .replaceAll(root, '.');
}

function squeezed(text: string): string {
  return text
    .replace(/,(?=\n\s*[\]}])/g, '')
    .replace(/\s*\n\s*/g, ' ')
    .trim();
}

function endOf(text: string, maxBytes: number): string {
  const reversed = (word: string): string => [...word].reverse().join('');
  return reversed(shortenToBytes(reversed(text), maxBytes));
}

/** Long values are shown from where they part. */
function comparison(expected: string, received: string, maxBytes: number): string {
  const each = Math.floor((maxBytes - 'expected , received '.length) / 2);
  const isShort = Math.max(Buffer.byteLength(expected), Buffer.byteLength(received)) <= each;
  let shared = 0;
  while (shared < expected.length && expected[shared] === received[shared]) shared += 1;
  const from = isShort ? 0 : Math.max(0, shared - SHARED_CONTEXT);
  const show = (value: string): string =>
    shortenToBytes(`${from > 0 ? '…' : ''}${value.slice(from)}`, each);
  return `expected ${show(expected)}, received ${show(received)}`;
}

function subjectOf({ type, names }: Failure, root: string): string {
  const name = `"${endOf(plain(names.join(' > '), root), MAX_BYTES.name)}"`;
  const where = names.length > 0 ? ` in ${name}` : '';
  if (type === 'test-failed') return name;
  if (type === 'test-flaky')
    return `${names.length > 0 ? name : 'This file'} is flaky, and passed only once in two tries`;
  if (type === 'load-failed') return 'This file cannot load';
  return type === 'hook-failed' ? `A hook failed${where}` : `An error was not handled${where}`;
}

/** Of all that a dying Node prints, the error itself. */
export function causeOf({ message }: Fault): string {
  const [thrown] =
    /^\W*(Exception during run: )?\w*Error\b.*?: .*?(?=\n\s+at |\nRequire stack|$(?!\n))/ms.exec(
      message,
    ) ?? [];
  const isCrash = /^Node\.js v\d|^\s+at /m.test(message);
  return isCrash && thrown ? thrown.replace(/^\W*(Exception during run: )?/, '') : message;
}

/** The test's name, what it expected and received, and the nearest `frame` in the project's code. */
export function messageOf(failure: Failure, frame: string | undefined, root: string): string {
  const { fault } = failure;
  const subject = `${subjectOf(failure, root)}: `;
  const place = frame === undefined ? '' : ` (at ${endOf(frame, MAX_BYTES.frame)})`;
  const room = MAX_BYTES.line - Buffer.byteLength(subject + place);
  const said = plain(causeOf(fault), root).trim();
  const [expected, received] = [fault.expected, fault.received].map((value) =>
    squeezed(plain(value ?? '', root)),
  );
  const brief =
    expected && received && expected !== received && !RELATION.test(said)
      ? comparison(expected, received, room)
      : shortenToBytes(squeezed(said), room);
  const isWhole = brief === squeezed(said) || (expected !== received && !brief.includes('…'));
  return subject + brief + place + (isWhole ? '' : `\n${excerpt(said, 800)}`);
}
