// What a case of the conformance suite is given: a session, a page to show it, and its events.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Driver, Session, SessionConfig } from '../session/contracts.js';
import type { TelemetryEvent } from '../session/telemetry.js';

export type DriverHarness = {
  readonly driver: Driver;
  /** The part of a config that holds a browser. One browser may serve every case. */
  open(): Promise<Pick<SessionConfig, 'existingPage' | 'existingSession'>>;
};

export type Stage = {
  readonly session: Session;
  readonly events: readonly TelemetryEvent[];
  eventsOf<Type extends TelemetryEvent['type']>(
    type: Type,
  ): readonly Extract<TelemetryEvent, { type: Type }>[];
  /** Opens a page with this body. From it, `/never` gives no answer, `/drop` hangs up, and `/503` says that. */
  show(body: string): Promise<void>;
};

export type Case = (stage: Stage) => Promise<void>;

/** Long enough for any machine. A case that waits for the time to end gives a step less. */
export const SESSION_TIMEOUT_MS = 20_000;

export async function runOnStage({ driver, open }: DriverHarness, run: Case): Promise<void> {
  let page = '';
  const server = createServer(({ url = '', socket }, response) => {
    if (url === '/drop') socket.destroy();
    else if (url !== '/never')
      response.writeHead(Number(url.slice(1)) || 200, { 'content-type': 'text/html' }).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  const baseUrl = `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
  const telemetryFolder = mkdtempSync(join(tmpdir(), 'sentiness-conformance-'));
  const events: TelemetryEvent[] = [];
  const sink = { emit: (event: TelemetryEvent): void => void events.push(event) };
  try {
    const session = await driver.createSession({
      ...(await open()),
      baseUrl,
      defaultTimeoutMs: SESSION_TIMEOUT_MS,
      telemetryFolder,
      sink,
    });
    const eventsOf: Stage['eventsOf'] = (type) =>
      events.filter(
        (event): event is Extract<TelemetryEvent, { type: typeof type }> => event.type === type,
      );
    const show = (body: string): Promise<void> => {
      page = `<!doctype html><meta charset="utf-8"><title>Case</title><body>${body}`;
      return session.navigate('/');
    };
    await run({ session, events, eventsOf, show }).finally(() => session.end());
  } finally {
    server.close().closeAllConnections();
    rmSync(telemetryFolder, { recursive: true, force: true });
  }
}
