import {
  type Location,
  type Problem,
  type Suggestion,
  shellCommand,
  spanning,
} from '@sentiness/check-sdk';
import type { Message } from './report.js';

function locate(file: string, { line, column, endLine, endColumn }: Message): Location {
  if (!line) return { file };
  const end = endLine ? { line: endLine, column: endColumn || 1 } : undefined;
  return spanning(file, { line, column: column || 1 }, end);
}

function suggest(file: string, { fix, suggestions }: Message): Suggestion | undefined {
  if (fix !== undefined) {
    const command = shellCommand('npx', 'eslint', '--fix', `./${file}`);
    return { kind: 'refactor', description: 'ESLint can fix this.', command };
  }
  const description = suggestions?.[0]?.desc;
  return description === undefined ? undefined : { kind: 'refactor', description };
}

export function toProblem(message: Message, file: string): Problem {
  const suggestion = suggest(file, message);
  return {
    ruleId: message.ruleId ?? (message.fatal ? 'parse' : 'directive'),
    severity: message.severity === 2 ? 'error' : 'warning',
    message: message.message,
    location: locate(file, message),
    ...(suggestion && { suggestion }),
  };
}
