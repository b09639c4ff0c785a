import type { Tool } from '@sentiness/check-sdk';

export const TOOL: Tool = {
  name: 'osv-scanner',
  versions: '^2',
  installHint: 'Install version 2: https://google.github.io/osv-scanner/installation/',
};
