import { expect, test } from 'sentiness/e2e/playwright';
import { logIn } from './log-in.mjs';
import { CUSTOMER, startShop } from './server.mjs';

let shop;
test.beforeAll(async () => {
  shop = await startShop();
});
test.afterAll(() => shop.stop());

test('a customer logs in', async ({ session }) => {
  const { data } = await logIn(session, shop.url, CUSTOMER);
  expect(data).toEqual({ balance: '12.50' });
});

test('a wrong password is refused', async ({ session }) => {
  const { reason } = await logIn(session, shop.url, { ...CUSTOMER, password: 'guesswork' });
  expect(reason).toBe('INVALID_CREDENTIALS');
});
