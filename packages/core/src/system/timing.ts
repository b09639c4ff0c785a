type Span = { readonly label: string; readonly start: number; readonly duration: number };

/** Where a run's time went. Steps may overlap, so each keeps its start. */
export class Timing {
  readonly #spans: Span[] = [{ label: 'start-up', start: 0, duration: performance.now() }];

  async measure<Result>(label: string, step: () => Promise<Result> | Result): Promise<Result> {
    const start = performance.now();
    try {
      return await step();
    } finally {
      this.#spans.push({ label, start, duration: performance.now() - start });
    }
  }

  table(): string {
    const milliseconds = (value: number): string => `${value.toFixed(0)} ms`.padStart(9);
    const total: Span = { label: 'total', start: 0, duration: performance.now() };
    const rows = [...this.#spans.toSorted((a, b) => a.start - b.start), total].map(
      ({ label, start, duration }) => `${milliseconds(start)}${milliseconds(duration)}  ${label}\n`,
    );
    return `${'at'.padStart(9)}${'took'.padStart(9)}  step\n${rows.join('')}`;
  }
}
