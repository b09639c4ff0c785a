import { expect, it } from 'vitest';
import { maskFile } from './mask-file.js';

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
