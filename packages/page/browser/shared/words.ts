export function figure(number: number): string {
  return number.toLocaleString('en-US', { maximumFractionDigits: 2 });
}

export function counted(count: number, noun: string, nouns = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : nouns}`;
}

/** A ref as a person would type it. */
export function nameOf(ref: string): string {
  return /^[0-9a-f]{40,}$/.test(ref) ? ref.slice(0, 10) : ref.replace(/^refs\/\w+\//, '');
}

export function placeOf(file: string, line: number | undefined): string {
  return line === undefined ? file : `${file}:${line}`;
}
