import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withTax } from '../src/tax.js';

test('adds 20% tax', () => {
  assert.equal(withTax(100), 120);
});
