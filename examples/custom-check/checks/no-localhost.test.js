import { describe, it } from 'node:test';
import { describeContract } from 'sentiness/testing';
import check from './no-localhost.js';

const calling = (url) => ({ files: { 'src/orders.js': `fetch('${url}');\n` } });

describeContract(
  check,
  {
    clean: () => calling('https://example.com/orders'),
    dirty: () => calling('http://localhost:3000/orders'),
    expected: ['src/orders.js:1 error local-url'],
  },
  { describe, it },
);
