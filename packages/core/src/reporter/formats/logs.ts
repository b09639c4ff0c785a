/** A CI runner obeys `::command` at the start of a line of its log, and `##[command]` anywhere. */
export function forLogs(text: string): string {
  return text.replace(/##(vso)?\[/g, '##$1 [').replace(/^([^\S\n]*)::/gm, '$1: :');
}
