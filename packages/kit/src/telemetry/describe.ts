// Events in words.
import { maskSecrets } from '../secrets.js';
import { oneLine, shorten } from '../text.js';
import type { Candidate, TelemetryEvent } from './events.js';

/** The candidates that were tried in vain before one matched. */
export function missedBefore(candidates: readonly Candidate[]): readonly Candidate[] {
  const winner = candidates.findIndex(({ outcome }) => outcome === 'matched');
  return candidates.slice(0, Math.max(winner, 0)).filter(({ outcome }) => outcome === 'missed');
}

export function winnerOf(candidates: readonly Candidate[]): Candidate | undefined {
  return candidates.find(({ outcome }) => outcome === 'matched');
}

/** Telemetry may come from any writer, so its words are made safe to show. */
export function safeWords(words: string): string {
  return shorten(oneLine(maskSecrets(words.slice(0, 2000))), 300);
}

export function nameOfCandidate(candidate: Candidate | undefined): string {
  return safeWords(candidate?.description ?? candidate?.kind ?? 'none');
}

function wordsFor(event: TelemetryEvent): string {
  switch (event.type) {
    case 'locator.resolved': {
      const missed = missedBefore(event.candidates).map(nameOfCandidate).join(' and ');
      return `${event.logicalName} was found by ${nameOfCandidate(winnerOf(event.candidates))}${missed && `, after ${missed} missed`}`;
    }
    case 'assertion':
      return `${event.logicalName ?? 'An element'} ${event.matched ? 'was' : 'never became'} ${event.state ?? 'as expected'}`;
    case 'business.failure':
      return `The product answered ${event.domainReason}`;
    case 'flow.finished':
      return `${event.isTest ? 'The test' : (event.flowName ?? 'The flow')} ended in ${event.outcome}${event.terminalReason ? ` (${event.terminalReason})` : ''}`;
    case 'system.failure': {
      const { errorKind, message = 'It failed.', network } = event;
      return `${errorKind}: ${message}${network ? ` Requests: ${network.pending} open, ${network.failed} failed` : ''}`;
    }
    case 'retry':
      return `Attempt ${event.attempt ?? '?'} of ${event.maxAttempts ?? '?'}, after ${event.previousOutcome ?? 'a failure'}`;
    case 'artifact.captured':
      return `Saved ${event.artifactKind ?? 'a file'} ${event.ref ?? ''}`;
  }
}

export function describeEvent(event: TelemetryEvent): string {
  return safeWords(wordsFor(event));
}
