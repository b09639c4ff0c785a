import { cleanEnv, programOnPath, TestProject } from '@sentiness/test-utils';
import { strToU8, zipSync } from 'fflate';

export const isInstalled = Boolean(await programOnPath('osv-scanner'));

export const VECTORS = {
  critical: 'AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  high: 'AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:H',
  medium: 'AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:L',
  low: 'AV:N/AC:H/PR:N/UI:N/S:U/C:N/I:N/A:L',
};

export function advisory(id, name, { fixed = '99.0.0', ranges, cvss, ...rest } = {}) {
  const stretches = ranges ?? [[{ introduced: '0' }, { fixed }]];
  return {
    id,
    modified: '2024-01-01T00:00:00Z',
    ...(cvss && { severity: [{ type: 'CVSS_V3', score: `CVSS:3.1/${VECTORS[cvss]}` }] }),
    affected: stretches.map((events) => ({
      package: { ecosystem: 'npm', name },
      ranges: [{ type: 'SEMVER', events }],
    })),
    ...rest,
  };
}

/** The context of an offline run on a database folder that holds these files. */
export function offlineOn(files) {
  const env = { ...cleanEnv(), OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY: new TestProject(files).root };
  return { env, checkConfig: { offline: true } };
}

/** The same, on a database of advisories. A string is stored as it is. */
export function offline(...advisories) {
  const entries = advisories.map((each, index) => [
    `${index}.json`,
    strToU8(typeof each === 'string' ? each : JSON.stringify(each)),
  ]);
  return offlineOn({ 'osv-scanner/npm/all.zip': zipSync(Object.fromEntries(entries)) });
}
