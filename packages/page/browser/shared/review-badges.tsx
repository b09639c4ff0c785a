import type { JSX } from 'preact';
import type { AnswerTo, project } from './api.js';
import { Badge, type Tone } from './parts.js';

type Summary = AnswerTo<typeof project.reviews.$get>[number];

const STATUSES: Readonly<Record<Summary['status'], readonly [Tone, string]>> = {
  running: ['info', 'running'],
  interrupted: ['warning', 'stopped'],
  paused: ['warning', 'at a limit'],
  failed: ['blocked', 'failed'],
  open: ['warning', 'to decide'],
  complete: ['passed', 'complete'],
  empty: ['skipped', 'nothing to review'],
};

export function ReviewBadges({
  status,
  isMerged,
}: Pick<Summary, 'status' | 'isMerged'>): JSX.Element {
  const [tone, text] = STATUSES[status];
  return (
    <>
      <Badge tone={tone}>{text}</Badge>
      {isMerged && <Badge tone="info">merged</Badge>}
    </>
  );
}
