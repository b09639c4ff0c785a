import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from './browser.js';
import type { Action, Capability, Driver, Session, SessionConfig } from './contracts.js';
import {
  AssertionInfrastructureError,
  CapabilityUnsupportedError,
  DriverSessionError,
} from './errors.js';
import { Run } from './run.js';
import { Steps } from './steps.js';

export type DriverParts<Element> = {
  readonly name: string;
  readonly capabilities: readonly Capability[];
  /** Takes over the page or session in the config. Without one, it gives what the config should have held. */
  adopt(config: SessionConfig): Promise<Browser<Element> | string>;
};

const DEFAULT_TIMEOUT_MS = 5000;

function actionsOf<Element>(browser: Browser<Element>, run: Run, steps: Steps<Element>): Action {
  const typeText: Action['typeText'] = (target, text, options) => {
    run.recorder.conceal(text);
    return steps.act('type in', { target, state: 'enabled' }, options, (element, ms) =>
      browser.fill(element, text, ms),
    );
  };
  return {
    typeText,
    clear: (target, options) => typeText(target, '', options),
    tap: (target, options) =>
      steps.act('tap', { target, state: 'enabled' }, options, (element, ms) =>
        browser.tap(element, ms),
      ),
    read: (target, options) =>
      steps.act('read', { target, state: 'visible' }, options, (element, ms) =>
        browser.read(element, ms),
      ),
  };
}

function sessionOf<Element>(
  driver: Driver,
  browser: Browser<Element>,
  run: Run,
  config: SessionConfig,
): Session {
  const steps = new Steps(browser, run, config.defaultTimeoutMs ?? DEFAULT_TIMEOUT_MS);
  const need = (capability: Capability): void => {
    if (driver.capabilities.has(capability)) return;
    const message = `The ${driver.name} driver has no ${capability}. Ask \`session.capabilities\` first.`;
    throw run.fail(run.span(), { Kind: CapabilityUnsupportedError, message, more: { capability } });
  };
  return {
    id: run.id,
    telemetryFile: run.file,
    capabilities: driver.capabilities,
    action: actionsOf(browser, run, steps),
    assert: {
      async waitFor(target, state = 'visible', options = {}) {
        await steps.waitForFirstOf([{ label: target.logicalName, target, state }], options);
      },
      waitForFirstOf: (branches, options) => steps.waitForFirstOf(branches, options),
    },
    require: need,
    async navigate(url, options) {
      need('navigation');
      if (!URL.canParse(url, config.baseUrl)) {
        const message = 'The URL to open is not a whole one. Give the session a baseUrl.';
        throw run.fail(run.span(), { Kind: AssertionInfrastructureError, message });
      }
      const { href } = new URL(url, config.baseUrl);
      await steps.step('open the page', options, ({ timeoutMs }) =>
        browser.navigate(href, timeoutMs),
      );
    },
    async screenshot() {
      need('screenshot');
      const png = await steps.step('take a screenshot', undefined, () => browser.screenshot());
      const ref = join(run.folder, `${run.id}-${run.artifacts.length + 1}.png`);
      try {
        await mkdir(run.folder, { recursive: true });
        await writeFile(ref, png);
      } catch (cause) {
        const message = `The screenshot cannot be saved in ${run.folder}. Give the session another telemetryFolder.`;
        throw run.fail(run.span(), { Kind: AssertionInfrastructureError, message, cause });
      }
      run.artifacts.push(ref);
      run.recorder.record(run.span(), 'artifact.captured', {
        artifactKind: 'screenshot',
        ref,
        capturedOn: 'request',
      });
      return ref;
    },
    flow: (name, flowSteps) => run.flow(name, flowSteps),
    retry: (maxAttempts, retried) => run.retry(maxAttempts, retried),
    end(ending = {}) {
      browser.release?.();
      run.end(ending);
    },
  };
}

/** Makes a driver of the few things that only its library can do. */
export function defineDriver<Element>(parts: DriverParts<Element>): Driver {
  const driver: Driver = {
    name: parts.name,
    capabilities: new Set(parts.capabilities),
    async createSession(config) {
      const run = new Run(config);
      const refusal = (message: string, cause?: unknown): Error =>
        run.fail(run.span(), { Kind: DriverSessionError, message, cause });
      const browser = await parts.adopt(config).catch((cause: unknown) => {
        throw refusal('The browser does not answer: see the cause.', cause);
      });
      if (typeof browser === 'string') throw refusal(`The ${parts.name} driver needs ${browser}.`);
      return sessionOf(driver, browser, run, config);
    },
  };
  return driver;
}

/** Runs a test with a session, and records how it ended. */
export async function withSession<Value>(
  driver: Driver,
  config: SessionConfig,
  test: (session: Session) => Promise<Value>,
): Promise<Value> {
  const session = await driver.createSession(config);
  try {
    const value = await test(session);
    session.end();
    return value;
  } catch (error) {
    session.end({ error });
    throw error;
  }
}
