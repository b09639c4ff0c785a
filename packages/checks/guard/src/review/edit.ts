/** A file's text on the base and today. `undefined` stands for no file. */
export type Edit = {
  readonly path: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
};
