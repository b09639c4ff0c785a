import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cleanEnv, TestProject, temporaryFolder } from '@sentiness/test-utils';
import { onTestFinished } from 'vitest';

/** Serves one empty tool on the loopback, and returns the variables that send npm there. */
export async function registryWith(name: string, version: string): Promise<Record<string, string>> {
  const manifest = { name, version, bin: { [name]: 'bin.js' } };
  const source = new TestProject({ 'package.json': manifest, 'bin.js': '' });
  const env = {
    npm_config_cache: temporaryFolder(),
    npm_config_userconfig: source.path('.npmrc'),
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
  execSync('npm pack --silent', { cwd: source.root, env: { ...cleanEnv(), ...env } });
  const server = createServer(({ url, headers }, response) => {
    const dist = { tarball: `http://${headers.host}/package.tgz` };
    const listing = {
      name,
      'dist-tags': { latest: version },
      versions: { [version]: { ...manifest, dist } },
    };
    const isTarball = url === '/package.tgz';
    response.end(
      isTarball ? readFileSync(source.path(`${name}-${version}.tgz`)) : JSON.stringify(listing),
    );
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    ...env,
    npm_config_registry: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  };
}
