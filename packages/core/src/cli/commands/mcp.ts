import type { Command } from '../command.js';

export const mcp: Command = {
  flags: {},
  async run(_input, host) {
    const { serve } = await import('../../mcp/serve.js');
    await serve(host);
    return 0;
  },
};
