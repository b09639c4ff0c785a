// How a driver's sessions must act, wait and record.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TimeoutError } from '../session/errors.js';
import { type Locator, locator } from '../session/locator.js';
import { businessFailure, ok } from '../session/result.js';
import { SOON } from './locators.js';
import { type Case, SESSION_TIMEOUT_MS, type Stage } from './stage.js';

const ENVELOPE =
  'durationMs eventId parentSpanId schemaVersion sequence spanId startWallClockMs traceId type';

/** Every driver's events have exactly these fields. */
const SHAPES = {
  'locator.resolved': 'candidates definedAt degraded logicalName resolvedKind resolvedRank',
  assertion: 'branchProgress candidates locatorRank logicalName matched state',
  'business.failure': 'domainReason',
  'flow.finished': 'didDegrade flowName isTest outcome terminalReason',
  'system.failure': 'artifactRefs candidates errorKind message network retryable',
  retry: 'attempt maxAttempts previousOutcome',
  'artifact.captured': 'artifactKind capturedOn ref',
};

const css = (value: string): Locator => locator(value, [{ kind: 'css', value }]);

async function networkAfter({ session, show, eventsOf }: Stage, script: string): Promise<unknown> {
  await show(`<button onclick="${script}">Go</button>`);
  await session.action.tap(css('button'));
  await assert.rejects(
    session.assert.waitFor(css('.done'), 'visible', { timeoutMs: 1500 }),
    TimeoutError,
  );
  return eventsOf('system.failure').at(-1)?.network;
}

export const SESSION_CASES: Readonly<Record<string, Case>> = {
  async 'types, clears, taps and reads, and keeps typed text out of its events'({
    session,
    show,
    events,
  }) {
    await show(`<input value="old" oninput="out.textContent = '[' + value + ']'"><p id="out"></p>
      <button onclick="out.textContent = ' Sent '">Send</button>`);
    const { action } = session;
    await action.typeText(css('input'), 'hunter2 é');
    assert.equal(await action.read(css('input')), 'hunter2 é');
    await session.assert.waitFor(
      locator('echo', [
        { kind: 'text', value: '[hunter2 é]' },
        { kind: 'css', value: 'p' },
      ]),
    );
    await action.clear(css('input'));
    assert.equal(await action.read(css('#out')), '[]');
    await action.tap(css('button'));
    assert.equal(await action.read(css('#out')), 'Sent');
    await assert.rejects(action.typeText(css('.none'), 'hunter2 é', SOON));
    assert.doesNotMatch(JSON.stringify(events), /hunter2/);
  },

  async 'sets a date, fails on a field that is read-only, and goes on after a dialog'({
    session,
    show,
  }) {
    await show(
      `<input type="date"><textarea readonly></textarea><button onclick="this.textContent += confirm('Sure?')">Go</button>`,
    );
    await session.action.typeText(css('input'), '2024-01-15');
    assert.equal(await session.action.read(css('input')), '2024-01-15');
    await assert.rejects(session.action.typeText(css('textarea'), 'Hello', SOON), TimeoutError);
    await session.action.tap(css('button'));
    assert.equal(await session.action.read(css('button')), 'Gofalse');
  },

  async 'tells that a tap waits for the server'({ session, show, eventsOf }) {
    const covered = `<button>Go</button><div style="position: fixed; inset: 0"></div><script>fetch('/never')</script>`;
    for (const body of [
      covered,
      '<form method="post" action="/never"><button>Go</button></form>',
    ]) {
      await show(body);
      // A driver may return from the tap before the form is sent.
      const tapped = session.action.tap(css('button'), SOON);
      await assert.rejects(
        tapped.then(() => session.assert.waitFor(css('.done'), 'visible', SOON)),
        TimeoutError,
      );
      assert.equal(eventsOf('system.failure').at(-1)?.network?.pending, 1);
    }
  },

  async 'waits until a button is enabled and uncovered, and not for ever'({
    session,
    show,
    eventsOf,
  }) {
    const cover = '<div style="position: fixed; inset: 0"></div>';
    await show(`<button disabled onclick="this.remove()">Pay</button>${cover}<script>
      setTimeout(() => { document.querySelector('button').disabled = false; }, 200);
      setTimeout(() => document.querySelector('div').remove(), 600);</script>`);
    await session.action.tap(css('button'));
    await session.assert.waitFor(css('button'), 'detached');
    for (const body of ['<button disabled>Pay</button>', `<button>Pay</button>${cover}`]) {
      await show(body);
      await assert.rejects(session.action.tap(css('button'), SOON), TimeoutError);
      assert.equal(eventsOf('assertion').at(-1)?.matched, false);
    }
  },

  async 'gives the first branch that holds, or throws with the progress of each'({
    session,
    show,
  }) {
    await show(
      `<p class="no" hidden>No</p><script>setTimeout(() => document.body.append(document.createElement('hr')), 200)</script>`,
    );
    const [no, yes] = [
      { label: 'no', target: css('.no') },
      { label: 'yes', target: css('hr') },
    ];
    assert.equal(await session.assert.waitForFirstOf([no, yes]), 'yes');
    const thrown = await session.assert
      .waitForFirstOf([no, { ...yes, target: css('.yes') }], SOON)
      .catch((error: unknown) => error);
    assert.ok(thrown instanceof TimeoutError);
    assert.equal(thrown.context.correlationId, session.id);
    const progress = thrown.context.branchProgress?.map(({ label, matched, resolvedRank }) => [
      label,
      matched,
      resolvedRank,
    ]);
    assert.deepEqual(progress, [
      ['no', false, 6],
      ['yes', false, null],
    ]);
    await assert.rejects(session.assert.waitForFirstOf([]), { kind: 'assertion-infrastructure' });
  },

  async "lets a step tighten the session's timeout, and not loosen it"({ session, show }) {
    await show('');
    // A step that cannot be taken fails at once, and still tells the time that it had.
    const unknown = locator('unknown', [{ kind: 'of-no-driver', value: '' }]);
    const timeOf = (timeoutMs: number): Promise<unknown> =>
      session.action
        .tap(unknown, { timeoutMs })
        .catch((error: TimeoutError) => error.context.timeoutMs);
    assert.deepEqual(
      [await timeOf(50), await timeOf(SESSION_TIMEOUT_MS * 9)],
      [50, SESSION_TIMEOUT_MS],
    );
    await assert.rejects(session.navigate('/never', SOON), { kind: 'timeout', retryable: true });
  },

  async 'tells a server that is away or slow from one that has answered'(stage) {
    assert.deepEqual(await networkAfter(stage, `fetch('/500')`), { pending: 0, failed: 0 });
    assert.deepEqual(await networkAfter(stage, `fetch('/never')`), { pending: 1, failed: 0 });
    assert.deepEqual(await networkAfter(stage, `fetch('/drop'); fetch('/503')`), {
      pending: 0,
      failed: 2,
    });
    const xhr = `const x = new XMLHttpRequest(); x.open('GET', '/drop'); x.send()`;
    assert.deepEqual(await networkAfter(stage, xhr), { pending: 0, failed: 1 });
    assert.deepEqual(await networkAfter(stage, `location = '/503'`), { pending: 0, failed: 1 });
    for (const path of ['/drop', '/503'])
      await assert.rejects(stage.session.navigate(path), {
        kind: 'driver-session',
        retryable: true,
      });
  },

  async 'has the capabilities that it names, and refuses the others'({ session, show }) {
    await show('');
    for (const capability of ['navigation', 'dom', 'screenshot', 'gestures', 'contexts'] as const) {
      if (session.capabilities.has(capability)) session.require(capability);
      else assert.throws(() => session.require(capability), { kind: 'capability-unsupported' });
    }
    if (session.capabilities.has('screenshot'))
      assert.equal(readFileSync(await session.screenshot()).toString('latin1', 1, 4), 'PNG');
  },

  async 'returns what is expected, and records every event in one shape'({
    session,
    show,
    events,
  }) {
    await show('<p>Sold out</p>');
    const waits = [css('.none'), css('p')];
    const result = await session.flow('order', async () => {
      await session.retry(2, () =>
        session.assert.waitFor(waits.shift() ?? css('p'), 'visible', SOON),
      );
      if (session.capabilities.has('screenshot')) await session.screenshot();
      const message = await session.action.read(css('p'));
      return message === '' ? ok(1) : businessFailure('SOLD_OUT', { message });
    });
    session.end();
    const { meta, ...outcome } = result;
    assert.deepEqual(outcome, {
      status: 'business-failure',
      reason: 'SOLD_OUT',
      message: 'Sold out',
    });
    assert.deepEqual([meta.correlationId, meta.flowName], [session.id, 'order']);
    for (const [sequence, event] of events.entries()) {
      assert.deepEqual(
        Object.keys(event).sort(),
        `${ENVELOPE} ${SHAPES[event.type]}`.split(' ').sort(),
      );
      assert.deepEqual(
        [event.schemaVersion, event.traceId, event.sequence],
        ['1.0', session.id, sequence],
      );
    }
    const types = events.map(({ type }) => type).filter((type) => type !== 'artifact.captured');
    const expected =
      'assertion system.failure retry locator.resolved assertion locator.resolved business.failure flow.finished flow.finished';
    assert.equal(types.join(' '), expected);
  },
};
