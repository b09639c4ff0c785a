/** What a command has to say: `json` to a program, `lines` to a person. */
export type Answer = { readonly json: object; readonly lines: readonly string[] };
