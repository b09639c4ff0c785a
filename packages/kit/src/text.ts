// Control characters, and the marks that reorder what a terminal shows.
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Other people's text, made unable to steer a terminal. Line breaks and tabs stay. */
export function plainText(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNPRINTABLE, '\uFFFD');
}

const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** Text without what XML cannot hold. Colours go, and each other such character is replaced. */
export function allowedInXml(text: string): string {
  return text.replace(NOT_XML, '\uFFFD').replace(/\uFFFD\[[\d;]*m/g, '');
}

export function oneLine(text: string): string {
  return plainText(text)
    .split('\n')
    .map((line) => line.trim())
    .join(' ');
}

export function shorten(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

export function shortenToBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - 3));
  return `${text.slice(0, read)}…`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** A CI runner obeys `::command` at the start of a line of its log, and `##[command]` anywhere. */
export function forLogs(text: string): string {
  return text.replace(/##(vso)?\[/g, '##$1 [').replace(/^([^\S\n]*)::/gm, '$1: :');
}
