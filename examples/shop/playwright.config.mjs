import { OFFLINE, programCalled } from './browser.mjs';

export default {
  testMatch: '*.spec.mjs',
  outputDir: 'test-results',
  use: { launchOptions: { executablePath: programCalled('chromium'), args: OFFLINE } },
};
