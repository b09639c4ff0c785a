import { stripVTControlCharacters } from 'node:util';
import { shellCommand } from '@sentiness/kit';
import type { Report, Run } from './format.js';

const MAX_QUOTED = 800;

function endOf(output: string, maxLength: number): string {
  const text = stripVTControlCharacters(output).trim();
  // Whole words only: half a secret would no longer be recognised and masked.
  return text.length <= maxLength ? text : `…${text.slice(-maxLength).replace(/^\S*/, '')}`;
}

export async function readExitCode(run: Run): Promise<Report[]> {
  if (run.exitCode === 0) return [];
  const streams = [run.stdout, run.stderr].filter((output) => output.trim() !== '');
  const ends = streams.map((output) => endOf(output, Math.floor(MAX_QUOTED / streams.length)));
  const headline = `${shellCommand(...run.command)} exited with code ${run.exitCode}.`;
  return [
    {
      ruleId: 'failed',
      severity: 'error',
      message: [headline, ...ends].join('\n'),
      location: { file: run.folder },
      isAlwaysNew: true,
    },
  ];
}
