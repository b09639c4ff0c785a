import { TestProject } from '@sentiness/test-utils';
import { expect, it, vi } from 'vitest';
import { sentiness } from '../../../../test/support/cli.js';

vi.mock('open', () => ({ default: () => Promise.reject(new Error('No display')) }));

it('gives a person the link, also when no browser opens', async () => {
  const options = { isTerminal: true, signal: AbortSignal.abort() };
  expect(await sentiness(new TestProject({ 'package.json': {} }), ['ui'], options)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^The page is at http:\/\/127\.0\.0\.1:\d+\/\?token=/),
    stderr: expect.stringContaining('No browser could be opened (No display)'),
  });
});
