// The one flow, which knows no driver.
import { businessFailure, locator, ok } from 'sentiness/e2e';

const email = locator('login.email', [
  { kind: 'label', value: 'Email' },
  { kind: 'css', value: 'input[name=email]' },
]);
const password = locator('login.password', [
  { kind: 'label', value: 'Password' },
  { kind: 'css', value: 'input[name=password]' },
]);
const submit = locator('login.submit', [
  { kind: 'role', value: 'button', name: 'Log in' },
  { kind: 'css', value: '.submit' },
]);
const refusal = locator('login.refusal', [
  { kind: 'role', value: 'alert' },
  { kind: 'css', value: '#refusal' },
]);
const account = locator('account.heading', [
  { kind: 'role', value: 'heading', name: 'Your account' },
  { kind: 'testid', value: 'account' },
]);
const balance = locator('account.balance', [
  { kind: 'label', value: 'Balance' },
  { kind: 'css', value: '.balance' },
]);

export function logIn(session, url, customer) {
  return session.flow('log in', async () => {
    await session.navigate(url);
    await session.action.typeText(email, customer.email);
    await session.action.typeText(password, customer.password);
    await session.action.tap(submit);
    const shown = await session.assert.waitForFirstOf([
      { label: 'account', target: account },
      { label: 'refusal', target: refusal },
    ]);
    return shown === 'account'
      ? ok({ balance: await session.action.read(balance) })
      : businessFailure('INVALID_CREDENTIALS', { message: await session.action.read(refusal) });
  });
}
