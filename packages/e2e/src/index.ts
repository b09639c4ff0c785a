// `sentiness/e2e`: what a flow, or a driver, is written against. It needs no other package.
export type { Browser, Fault } from './session/browser.js';
export type * from './session/contracts.js';
export * from './session/errors.js';
export {
  type ElementState,
  type Locator,
  type LocatorStrategy,
  locator,
} from './session/locator.js';
export * from './session/result.js';
export { type DriverParts, defineDriver, withSession } from './session/session.js';
export type { Network, TelemetryEvent, TelemetrySink } from './session/telemetry.js';
