import { expect, it } from 'vitest';
import { withOneSpelling } from './run.js';

it('gives Windows each variable once, with the value that was set last', () => {
  expect(withOneSpelling({ PATH: 'old', Temp: 't', Path: 'new' })).toEqual({
    Path: 'new',
    Temp: 't',
  });
});
