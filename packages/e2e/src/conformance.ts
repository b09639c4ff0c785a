// `sentiness/e2e/conformance`: what every driver must do, for any test runner.
import { LOCATOR_CASES } from './conformance/locators.js';
import { SESSION_CASES } from './conformance/sessions.js';
import { type DriverHarness, runOnStage } from './conformance/stage.js';

export type { DriverHarness };

/** Each case serves its own pages on loopback, and rejects if the driver fails it. */
export function conformanceCases(
  harness: DriverHarness,
): readonly { readonly name: string; run(): Promise<void> }[] {
  return Object.entries({ ...LOCATOR_CASES, ...SESSION_CASES }).map(([name, one]) => ({
    name,
    run: () => runOnStage(harness, one),
  }));
}
