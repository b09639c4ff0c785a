import { Writable } from 'node:stream';
import * as clack from '@clack/prompts';
import { plainText } from '@sentiness/kit';
import { SentinessError } from '../../../system/errors.js';
import type { Host } from '../../../system/host.js';
import type { Option, Prompts } from '../../../use-cases/setup/choices.js';
import { type Remark, remarkText } from '../../../use-cases/setup/remark.js';

const LOG_LEVELS = { ok: 'success', warning: 'warn', problem: 'error' } as const;

// The smallest usual terminal. Left to guess, the library would cut the list of checks short.
const SCREEN_SIZE = { columns: 80, rows: 24 };

/** Breaks long lines between words, so that they stay to the right of the dialogue's bar. */
function wrap(text: string): string {
  return text.replace(/(?=.{77})(.{1,76}) /g, '$1\n');
}

/** The dialogue of `init` on a terminal. It is drawn on stderr. */
export class Wizard implements Prompts {
  readonly #terminal: clack.CommonOptions;

  constructor({ stdin, stderr, signal }: Host) {
    const output = new Writable({
      write(chunk: Buffer, _encoding, done): void {
        void stderr.write(chunk.toString());
        done();
      },
    });
    // Each prompt leaves a listener behind, so it gets a signal of its own.
    this.#terminal = {
      input: stdin(),
      output: Object.assign(output, SCREEN_SIZE),
      signal: AbortSignal.any([signal]),
    };
  }

  begin(title: string): void {
    clack.intro(plainText(title), this.#terminal);
  }

  async pick<Value extends string>(
    message: string,
    options: readonly Option<Value>[],
  ): Promise<readonly Value[]> {
    const answer = await clack.multiselect<string>({
      ...this.#terminal,
      message,
      options: options.map(({ value, note }) => ({ value, hint: note })),
      initialValues: options.filter(({ isPicked }) => isPicked).map(({ value }) => value),
      required: false,
    });
    if (clack.isCancel(answer)) throw this.#cancellation();
    return options.map(({ value }) => value).filter((value) => answer.includes(value));
  }

  async confirm(message: string): Promise<boolean> {
    const answer = await clack.confirm({ ...this.#terminal, message });
    if (clack.isCancel(answer)) throw this.#cancellation();
    return answer;
  }

  end(remarks: readonly Remark[], lastWords: string): void {
    for (const [index, remark] of remarks.entries()) {
      const options = { ...this.#terminal, spacing: index === 0 ? 1 : 0 };
      clack.log[LOG_LEVELS[remark.status]](wrap(plainText(remarkText(remark))), options);
    }
    clack.outro(lastWords, this.#terminal);
  }

  #cancellation(): SentinessError {
    return new SentinessError('CANCELLED', 'Cancelled. Nothing was changed.');
  }
}
