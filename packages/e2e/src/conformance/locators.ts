// How a driver must find elements.
import assert from 'node:assert/strict';
import { type LocatorStrategy, locator } from '../session/locator.js';
import { type Case, SESSION_TIMEOUT_MS, type Stage } from './stage.js';

export const SOON = { timeoutMs: 400 };

const PAY = locator('pay', [
  { kind: 'testid', value: 'pay' },
  { kind: 'css', value: '.pay' },
]);

const KINDS: readonly LocatorStrategy[] = [
  { kind: 'role', value: 'textbox', name: 'Your name' },
  { kind: 'label', value: 'Your name' },
  { kind: 'placeholder', value: 'Ada' },
  { kind: 'title', value: 'In full' },
  { kind: 'testid', value: 'name' },
  { kind: 'xpath', value: '//input[@id="name"]' },
  { kind: 'text', value: 'Say "it" here' },
  { kind: 'role', value: 'button', name: 'Close' },
  { kind: 'role', value: 'alert' },
  { kind: 'altText', value: 'A cart' },
];

function lastOutcomes({ eventsOf }: Stage): readonly string[] | undefined {
  return eventsOf('locator.resolved')
    .at(-1)
    ?.candidates.map(({ outcome }) => outcome);
}

export const LOCATOR_CASES: Readonly<Record<string, Case>> = {
  async 'finds by each kind that it has, and skips the others'(stage) {
    await stage.show(`<label for="name">Your
      name</label><input id="name" placeholder="Ada" title="In full" data-testid="name">
      <label>Your name again <input placeholder="Ada L"></label><p role="alert"><b>Say "it" here</b></p>
      <button aria-label="Close">x</button><button>Close all</button><button hidden>Close</button>
      <img alt="A cart" width="9" height="9">`);
    for (const strategy of KINDS) {
      await stage.session.assert.waitFor(
        locator(strategy.kind, [strategy, { kind: 'css', value: 'body' }]),
      );
      assert.notEqual(lastOutcomes(stage)?.[0], 'missed', JSON.stringify(strategy));
    }
  },

  async 'takes a kind that it lacks for skipped, and for no drift'(stage) {
    await stage.show('<button class="pay">Pay</button>');
    const foreign = { kind: 'of-no-driver', value: 'pay' };
    await stage.session.action.tap(locator('pay', [foreign, { kind: 'css', value: '.pay' }]));
    assert.deepEqual(lastOutcomes(stage), ['skipped', 'matched']);
    assert.equal(stage.eventsOf('locator.resolved')[0]?.degraded, false);
    await assert.rejects(stage.session.action.tap(locator('pay', [foreign])), {
      kind: 'capability-unsupported',
    });
  },

  async 'tells of a fallback, and waits for the better candidate only once'(stage) {
    await stage.show('<button class="pay">Pay</button>');
    await stage.session.action.tap(PAY, SOON);
    await stage.session.action.tap(PAY);
    const [first, second] = stage.eventsOf('locator.resolved');
    assert.deepEqual([first?.degraded, first?.resolvedKind, first?.resolvedRank], [true, 'css', 6]);
    assert.deepEqual(lastOutcomes(stage), ['missed', 'matched']);
    assert.ok(Number(second?.durationMs) < SESSION_TIMEOUT_MS);
  },

  async 'gives the better candidate of a slow page its chance'(stage) {
    await stage.show(`<button class="pay">Pay</button>
      <script>setTimeout(() => { document.querySelector('.pay').dataset.testid = 'pay'; }, 700)</script>`);
    await stage.session.action.tap(PAY);
    assert.deepEqual(lastOutcomes(stage), ['matched', 'skipped']);
  },

  async 'lets no fallback win while the page waits for its server'({ session, show, eventsOf }) {
    await show(`<button class="pay">Loading</button><script>fetch('/never')</script>`);
    await assert.rejects(session.assert.waitFor(PAY, 'visible', SOON), { kind: 'timeout' });
    assert.deepEqual(eventsOf('locator.resolved'), []);
  },

  async 'sees no drift in ordinary styling and markup'(stage) {
    await stage.show(`<button style="text-transform: uppercase">Pay now</button><table><tr><td>Ada</td></tr></table>
      <label>Country <select><option>Peru</option></select></label><input type="checkbox" aria-label="Gift" style="opacity: 0">
      <dialog><p>Closed</p></dialog><dialog open><p>Open</p></dialog>`);
    for (const strategy of [
      { kind: 'role', value: 'button', name: 'Pay now' },
      { kind: 'role', value: 'row', name: 'Ada' },
      { kind: 'label', value: 'Country' },
      { kind: 'label', value: 'Gift' },
    ]) {
      await stage.session.assert.waitFor(
        locator(strategy.value, [strategy, { kind: 'css', value: 'body' }]),
      );
      assert.notEqual(lastOutcomes(stage)?.[0], 'missed', JSON.stringify(strategy));
    }
    const within = locator('dialog', [
      { kind: 'role', value: 'dialog' },
      { kind: 'css', value: '[open]' },
    ]);
    assert.equal(
      await stage.session.action.read(locator('text', [{ kind: 'css', value: 'p' }], { within })),
      'Open',
    );
  },

  async 'refuses a fallback that matches several elements'({ session, show }) {
    await show(
      '<button class="pay" onclick="this.remove()">Pay</button><button class="pay">Pay</button>',
    );
    await assert.rejects(session.action.tap(PAY, SOON), {
      kind: 'selector-ambiguous',
      retryable: false,
    });
    await assert.rejects(session.assert.waitFor(PAY, 'visible', SOON), {
      kind: 'selector-ambiguous',
    });
  },

  async 'says that an element is not there by any candidate'({ session, show, eventsOf }) {
    await show('<p>Closed</p>');
    await assert.rejects(session.action.tap(PAY, SOON), {
      kind: 'selector-not-found',
      retryable: false,
    });
    assert.deepEqual(
      eventsOf('system.failure')[0]?.candidates.map(({ outcome }) => outcome),
      ['missed', 'missed'],
    );
    assert.deepEqual(eventsOf('locator.resolved'), []);
  },

  async 'looks within another locator, and tells of its fallback too'({ session, show, eventsOf }) {
    await show('<p class="price">1</p><div class="pay"><p class="price">2</p></div>');
    const price = locator('price', [{ kind: 'css', value: '.price' }], { within: PAY });
    assert.equal(await session.action.read(price, SOON), '2');
    const told = eventsOf('locator.resolved').map(({ logicalName, degraded }) => [
      logicalName,
      degraded,
    ]);
    assert.deepEqual(told, [
      ['pay', true],
      ['price', false],
    ]);
  },

  async 'does not take an element for hidden while a fallback shows it'({
    session,
    show,
    eventsOf,
  }) {
    await show('<button class="pay" onclick="this.hidden = true">Pay</button>');
    await assert.rejects(session.assert.waitFor(PAY, 'hidden', SOON), { kind: 'timeout' });
    await session.action.tap(locator('button', [{ kind: 'css', value: 'button' }]));
    await session.assert.waitFor(PAY, 'hidden');
    await assert.rejects(session.assert.waitFor(PAY, 'detached', SOON), { kind: 'timeout' });
    assert.equal(eventsOf('locator.resolved').length, 1);
  },

  async 'does not blame the best candidate for an element that stays hidden'({
    session,
    show,
    eventsOf,
  }) {
    await show('<button class="pay" hidden>Pay</button>');
    const pay = locator('pay', [
      { kind: 'role', value: 'button', name: 'Pay' },
      { kind: 'css', value: '.pay' },
    ]);
    await assert.rejects(session.assert.waitFor(pay, 'visible', SOON), { kind: 'timeout' });
    assert.notEqual(eventsOf('assertion')[0]?.candidates[0]?.outcome, 'missed');
  },

  async 'names a selector that does not parse'({ session, show }) {
    await show('');
    await assert.rejects(session.action.tap(locator('broken', [{ kind: 'css', value: 'a[' }])), {
      kind: 'assertion-infrastructure',
    });
  },
};
