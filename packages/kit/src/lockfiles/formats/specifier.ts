/** Splits `name@rest`. A scope's leading `@` is part of the name. */
export function splitName(descriptor: string): { readonly name: string; readonly rest: string } {
  const at = descriptor.indexOf('@', 1);
  if (at === -1) return { name: descriptor, rest: '' };
  return { name: descriptor.slice(0, at), rest: descriptor.slice(at + 1) };
}

/** The package and the range that `"key": "specifier"` stands for, seen through an alias. */
export function resolveAlias(
  key: string,
  specifier: string,
): { readonly name: string; readonly range: string } {
  if (!specifier.startsWith('npm:')) return { name: key, range: specifier };
  const target = specifier.slice('npm:'.length);
  const { name, rest } = splitName(target);
  // Yarn also takes `npm:^1.0.0`, a plain range.
  const isRange = rest === '' && /^([~^<>=*]|\d+(\.|$))/.test(target);
  return isRange ? { name: key, range: target } : { name, range: rest };
}

/** Whether a specifier points at a folder or a file of the project. */
export function isLocal(specifier: string): boolean {
  return /^(workspace|link|portal|file|root):/.test(specifier);
}

/** Whether a specifier is a URL, a git address or GitHub's `owner/repository`. */
export function isRemote(specifier: string): boolean {
  return /^(https?:|git[+:@]|(github|gitlab|bitbucket|gist):|\w[\w-]*\/[\w.-]+(#|$))/.test(
    specifier,
  );
}

/** The version that a lockfile's reference starts with, if it is one and not a URL. */
export function versionIn(reference: string): string | undefined {
  return /^\d+\.\d+\.\d+[\w.+-]*/.exec(reference)?.[0];
}
