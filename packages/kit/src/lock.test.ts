import { mkdirSync, mkdtempSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { expect, it, onTestFinished, vi } from 'vitest';
import { withLock } from './lock.js';

vi.mock('proper-lockfile', async (original) => ({ lock: vi.fn((await original()).lock) }));

function newFile() {
  const folder = mkdtempSync(join(tmpdir(), 'lock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'state');
}

it('lets one in at a time, also past the lock of a process that died', async () => {
  const file = newFile();
  mkdirSync(`${file}.lock`);
  utimesSync(`${file}.lock`, 0, 0);
  const steps = [];
  const visit = async () => {
    steps.push('in');
    await setImmediate();
    steps.push('out');
  };
  await Promise.all([1, 2, 3].map(() => withLock(file, visit)));
  expect(steps.join(' ')).toBe('in out in out in out');
});

it.each([
  ['ELOCKED', { code: 'LOCKED', message: expect.stringContaining('Wait for it, or stop it') }],
  ['EROFS', { code: 'EROFS' }],
])('does nothing without the lock, after %s', async (code, error) => {
  vi.mocked(lock).mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  const action = vi.fn();
  await expect(withLock(newFile(), action)).rejects.toMatchObject(error);
  expect(action).not.toHaveBeenCalled();
});
