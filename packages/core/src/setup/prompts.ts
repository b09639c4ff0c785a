export type Option<Value> = {
  readonly value: Value;
  readonly note: string;
  readonly isPicked: boolean;
};

/** Questions to a person. Each throws if the person cancels. */
export type Prompts = {
  pick<Value extends string>(
    question: string,
    options: readonly Option<Value>[],
  ): Promise<readonly Value[]>;
  /** Enter means yes. */
  confirm(question: string): Promise<boolean>;
};
