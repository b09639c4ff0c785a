import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const CUSTOMER = { email: 'customer@shop.test', password: 'open-sesame' };

async function answer(request, response) {
  if (request.url !== '/session') {
    const page = readFileSync(new URL('page.html', import.meta.url));
    return response.writeHead(200, { 'content-type': 'text/html' }).end(page);
  }
  const given = new URLSearchParams(await text(request));
  const isKnown =
    given.get('email') === CUSTOMER.email && given.get('password') === CUSTOMER.password;
  return isKnown
    ? response.end(JSON.stringify({ cents: 1250 }))
    : response.writeHead(401).end('{}');
}

/** Serves the shop on loopback, at a free port. */
export async function startShop() {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
