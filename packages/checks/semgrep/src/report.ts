// https://semgrep.dev/docs/semgrep-appsec-platform/json-and-sarif
import * as z from 'zod/mini';

/** In bytes from the start of the file. */
const positionSchema = z.object({ offset: z.number() });

// `extra.fingerprint` and `extra.lines` are not read: logged out, both say "requires login".
const matchSchema = z.object({
  check_id: z.string(),
  path: z.string(),
  start: positionSchema,
  end: positionSchema,
  extra: z.object({
    message: z.string(),
    severity: z.string(),
    fix: z.nullish(z.string()),
    is_ignored: z.nullish(z.boolean()),
    // Rule authors may put anything here.
    metadata: z.catch(z.object({ references: z.array(z.string()) }), { references: [] }),
  }),
});

const errorSchema = z.object({
  type: z.union([z.string(), z.tuple([z.string()], z.unknown())]),
  message: z.nullish(z.string()),
  long_msg: z.nullish(z.string()),
  path: z.nullish(z.string()),
  rule_id: z.nullish(z.string()),
  spans: z.nullish(z.array(z.object({ start: z.object({ line: z.number() }) }))),
});

export const reportSchema = z.object({
  results: z.array(matchSchema),
  errors: z.array(errorSchema),
  paths: z.object({
    scanned: z.array(z.string()),
    skipped: z.nullish(z.array(z.object({ path: z.string(), reason: z.string() }))),
  }),
  skipped_rules: z.nullish(z.array(z.object({ rule_id: z.string() }))),
});

export type Match = z.infer<typeof matchSchema>;
export type ScanError = z.infer<typeof errorSchema>;
export type Report = z.infer<typeof reportSchema>;

const SYNTAX_ERROR = /^(PartialParsing|(Other s|S)yntax error|Lexical error|AST builder error)$/;

function errorType({ type }: ScanError): string {
  return typeof type === 'string' ? type : type[0];
}

/** Whether an error says that a file of the project could not be parsed. */
export function isSyntaxError(error: ScanError): error is ScanError & { readonly path: string } {
  return typeof error.path === 'string' && SYNTAX_ERROR.test(errorType(error));
}

export function describeError(error: ScanError): string {
  const detail = (error.message ?? error.long_msg)?.replace(/\n.*/s, '');
  return [errorType(error), error.rule_id, error.path, detail].filter(Boolean).join(': ');
}
