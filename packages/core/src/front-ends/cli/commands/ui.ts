import { messageOf } from '@sentiness/kit';
import open from 'open';
import { toJson } from '../../../reporter/cut/fit-report.js';
import { createLogger, type Host } from '../../../system/host.js';
import { serve } from '../../ui/serve.js';
import { type Command, type Input, usageError } from '../io/command.js';

const MAX_PORT = 65_535;

function portFrom(input: Input): number {
  const word = input.text('port') ?? '0';
  if (/^\d+$/.test(word) && Number(word) <= MAX_PORT) return Number(word);
  throw usageError(`--port must be a whole number up to ${MAX_PORT}, not "${word}".`);
}

async function openBrowser(host: Host, url: string): Promise<void> {
  const warn = (error: unknown): void =>
    createLogger(host).warn(
      `No browser could be opened (${messageOf(error)}). Open the link yourself.`,
    );
  await open(url).then((browser) => browser.on('error', warn), warn);
}

export const ui: Command = {
  flags: {
    port: { value: 'number', description: 'Listen on this port. By default, any free one' },
    'no-open': { description: 'Print the link, and open no browser' },
  },
  async run(input, host) {
    await serve(host, portFrom(input), async (url) => {
      const forPerson = `The page is at ${url}\nWhoever has this link can act as you. Ctrl-C stops it.\n`;
      await host.stdout.write(host.stdout.isTerminal ? forPerson : toJson({ url }, 0));
      if (!input.has('no-open')) await openBrowser(host, url);
    });
    return 0;
  },
};
