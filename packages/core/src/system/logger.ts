import { type Logger, maskSecrets } from '@sentiness/check-sdk';
import { forLogs, plainText } from '../text/plain-text.js';
import type { Host } from './host.js';

/** Writes to stderr. Debug and info lines need `SENTINESS_DEBUG=1`. */
export function createLogger({ stderr, env }: Pick<Host, 'stderr' | 'env'>): Logger {
  const at =
    (level: keyof Logger, isShown: boolean): Logger['debug'] =>
    (message, fields) => {
      if (!isShown) return;
      const line = [`sentiness ${level}:`, message, fields && JSON.stringify(fields)];
      void stderr.write(`${forLogs(plainText(maskSecrets(line.filter(Boolean).join(' '))))}\n`);
    };
  const isVerbose = env.SENTINESS_DEBUG === '1';
  return {
    debug: at('debug', isVerbose),
    info: at('info', isVerbose),
    warn: at('warn', true),
    error: at('error', true),
  };
}
