import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { seleniumDriver, withSession } from 'sentiness/e2e/selenium';
import { startSelenium } from './browser.mjs';
import { logIn } from './log-in.mjs';
import { CUSTOMER, startShop } from './server.mjs';

const [shop, browser] = [await startShop(), await startSelenium()];
after(() => Promise.all([shop.stop(), browser.quit()]));

test('a customer logs in', ({ name }) =>
  withSession(seleniumDriver, { existingSession: browser, name }, async (session) => {
    const { data } = await logIn(session, shop.url, CUSTOMER);
    assert.deepEqual(data, { balance: '12.50' });
  }));

test('a wrong password is refused', ({ name }) =>
  withSession(seleniumDriver, { existingSession: browser, name }, async (session) => {
    const { reason } = await logIn(session, shop.url, { ...CUSTOMER, password: 'guesswork' });
    assert.equal(reason, 'INVALID_CREDENTIALS');
  }));
