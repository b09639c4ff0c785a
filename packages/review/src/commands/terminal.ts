import { on } from 'node:events';
import { emitKeypressEvents } from 'node:readline';
import type { Readable } from 'node:stream';
import * as z from 'zod/mini';

export type Terminal = {
  readonly input: Readable & { readonly setRawMode?: (isRaw: boolean) => unknown };
  readonly write: (text: string) => Promise<void>;
  readonly hasColor: boolean;
  readonly signal: AbortSignal;
};

const KeySchema = z.object({
  name: z.optional(z.string()),
  sequence: z.string(),
  ctrl: z.optional(z.boolean()),
});

export type Key = z.infer<typeof KeySchema>;

const ENTER_OWN_SCREEN = '\u001B[?1049h';
const LEAVE_OWN_SCREEN = '\u001B[?1049l';
export const CLEAR_SCREEN = '\u001B[H\u001B[J';

/** Hands each key to `onKey` until it returns false, and then leaves the terminal as it was. */
export async function readKeys(
  { input, write, signal }: Terminal,
  firstScreen: string,
  onKey: (key: Key) => Promise<boolean>,
): Promise<void> {
  emitKeypressEvents(input);
  input.setRawMode?.(true);
  const presses = on(input, 'keypress', { signal, close: ['end'] });
  try {
    await write(ENTER_OWN_SCREEN + CLEAR_SCREEN + firstScreen);
    for await (const [, pressed] of presses) {
      const key = KeySchema.parse(pressed);
      // In raw mode, Ctrl-C and Ctrl-D are keys like any other.
      if ((key.ctrl && (key.name === 'c' || key.name === 'd')) || !(await onKey(key))) return;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    input.setRawMode?.(false);
    input.pause();
    await write(LEAVE_OWN_SCREEN);
  }
}
