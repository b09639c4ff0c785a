// An outcome that a user of the product may expect is a value, and no error.

export type ResultMeta = {
  /** The session's id, which names its telemetry. */
  readonly correlationId: string;
  readonly flowName: string;
  /** In epoch milliseconds. */
  readonly startedAt: number;
  readonly durationMs: number;
};

type Success<Data> = { readonly status: 'success'; readonly data: Data };

type BusinessFailure<Reason, Details> = {
  readonly status: 'business-failure';
  /** Stable, and never translated: `INVALID_CREDENTIALS`. */
  readonly reason: Reason;
  readonly message?: string | undefined;
  readonly details?: Details | undefined;
};

export type Outcome<Data, Reason extends string, Details = undefined> =
  Success<Data> | BusinessFailure<Reason, Details>;

export type Result<Data, Reason extends string, Details = undefined> = Outcome<
  Data,
  Reason,
  Details
> & {
  readonly meta: ResultMeta;
};

export function ok<Data>(data: Data): Success<Data> {
  return { status: 'success', data };
}

export function businessFailure<const Reason extends string, Details = undefined>(
  reason: Reason,
  more: Pick<BusinessFailure<Reason, Details>, 'message' | 'details'> = {},
): BusinessFailure<Reason, Details> {
  return { status: 'business-failure', reason, ...more };
}
