import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { startOf } from './start.js';

vi.mock('node:child_process');
vi.mock('node:fs');

function failWith(code) {
  vi.mocked(readFileSync).mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });
}

it('has none for a process that ends while Linux is asked, and hides no other failure', () => {
  failWith('ESRCH');
  expect(startOf(process.pid, 'linux')).toBeUndefined();
  failWith('EACCES');
  expect(() => startOf(process.pid, 'linux')).toThrow('EACCES');
});

it.each([
  ['133800000000000000\r\n', '133800000000000000'],
  ['\r\n', undefined],
])("reads PowerShell's answer %j", (answer, start) => {
  vi.mocked(execFileSync).mockReturnValueOnce(answer);
  expect(startOf(process.pid, 'win32')).toBe(start);
});
