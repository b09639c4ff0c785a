import * as z from 'zod/mini';
import type { HookEvent, HookInput } from './protocol.js';

export const optionalText = z.nullish(z.string());

/** The keys of a payload that describe a tool call. */
export const TOOL_CALL_KEYS = {
  tool_name: optionalText,
  tool_input: z.nullish(
    z.object({
      command: optionalText,
      file_path: optionalText,
      notebook_path: optionalText,
      path: optionalText,
      filePath: optionalText,
      patchText: optionalText,
    }),
  ),
};

type ToolCall = z.infer<z.ZodMiniObject<typeof TOOL_CALL_KEYS>>;

/** An agent's names for the tools that change files. */
export type Tools = { readonly edit: readonly string[]; readonly shell: readonly string[] };

export function allOf({ edit, shell }: Tools): readonly string[] {
  return [...edit, ...shell];
}

// Codex names no file: its edit is a patch, in `command`.
const PATCHED_PATH = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

export function readToolCall(
  tools: Tools,
  call: ToolCall,
): Pick<HookInput, 'editedPaths' | 'shellCommand'> {
  const name = call.tool_name ?? '';
  const { command, file_path, notebook_path, path, filePath, patchText } = call.tool_input ?? {};
  if (tools.shell.includes(name)) return { editedPaths: [], shellCommand: command ?? undefined };
  if (!tools.edit.includes(name)) return { editedPaths: [], shellCommand: undefined };
  const patched = [...(command ?? patchText ?? '').matchAll(PATCHED_PATH)].map(([, file]) =>
    file?.trim(),
  );
  const paths = [file_path, notebook_path, path, filePath, ...patched];
  return { editedPaths: paths.flatMap((one) => one ?? []), shellCommand: undefined };
}

/** Limits a tool event's hook to the tools that matter. Other events take no matcher. */
export function matcherFor(tools: Tools, event: HookEvent): { readonly matcher?: string } {
  if (event === 'pre-tool') return { matcher: allOf(tools).join('|') };
  return event === 'post-edit' ? { matcher: tools.edit.join('|') } : {};
}
