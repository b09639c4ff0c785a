import { expect, it } from 'vitest';
import { maskFile, maskSecrets } from './secrets.js';

it.each([
  ['compose.yml', '  - DB_PASSWORD: open sesame # old\r\n', '  - DB_PASSWORD: [masked] # old\r\n'],
  ['a.yaml', 'api-key: "two words"\nnext: shown', 'api-key: "[masked]"\nnext: shown'],
  ['a.yaml', `# token: it's#hidden`, '# token: [masked]'],
  ['my.cnf.example', '\uFEFFpassword = sesame', '\uFEFFpassword = [masked]'],
  ['app.properties', 'mail.pass=a(b)c;def', 'mail.pass=[masked]'],
])('masks the bare secret in %s: %j', (path, text, masked) => {
  expect(maskFile(path, text)).toBe(masked);
});

it.each([
  ['ci.yml', 'id-token: write  # for the cloud'],
  ['ci.yml', `token: \${{ secrets.DEPLOY }}\nsecret: "\${FROM_OUTSIDE}"`],
  ['api.yml', 'password:\n  description: What the user types\nbypass: always'],
  ['login.ts', 'password: typedPassword'],
  ['karma.conf.js', 'token: readToken()'],
])('leaves what is no secret in %s: %j', (path, text) => {
  expect(maskFile(path, text)).toBe(text);
});

const random = 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8';
const keyLine = `${random}${random}`.slice(0, 64);

it.each([
  [`const t = 'ghp_${random}';`, "const t = '[masked]';"],
  [`key ${'AKIA'}ABCDEFGH12345678 leaked`, 'key [masked] leaked'],
  [`use sk-proj-${random} now`, 'use [masked] now'],
  [`eyJ${random}.eyJ${random}.${random}`, '[masked]'],
  ['postgres://app:p@ss:1@db/app', 'postgres://app:[masked]@db/app'],
  ['redis://:hunter2@cache', 'redis://:[masked]@cache'],
  [`Authorization: Bearer ${random}`, 'Authorization: Bearer [masked]'],
  ['if (password == "hunter22")', 'if (password == "[masked]")'],
  ['{"apiKey": "abcdef-123"}', '{"apiKey": "[masked]"}'],
  [`//host/:_authToken=${random}`, '//host/:_authToken=[masked]'],
  ['/cb?token=abcdef123&page=2', '/cb?token=[masked]&page=2'],
  [`  ${keyLine}`, '  [masked]'],
  [
    `-----BEGIN RSA PRIVATE KEY-----\n${keyLine}\n${random}\n-----END RSA PRIVATE KEY-----`,
    '-----BEGIN RSA PRIVATE KEY-----\n[masked]\n[masked]\n-----END RSA PRIVATE KEY-----',
  ],
])('masks %s', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

it.each([
  'const token = nextToken(source);',
  'tokens.map(token=>token.value)',
  'https://example.test:8080/a@b',
  'import { task } from "./task-scheduler-for-all-workers.js"',
  'Basic authentication is required',
  '0123456789abcdef'.repeat(4),
])('leaves %s alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});
