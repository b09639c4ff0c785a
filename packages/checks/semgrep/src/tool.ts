import type { Tool } from '@sentiness/check-sdk';

export const TOOL: Tool = {
  name: 'semgrep',
  versions: '^1.93',
  installHint: 'Install it with `pipx install semgrep` or `brew install semgrep`.',
};
