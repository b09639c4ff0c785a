/** Whether a version is known, and in a semver range. */
export async function isInRange(version: string | undefined, range: string): Promise<boolean> {
  // It takes milliseconds to load, which most runs can do without.
  const { default: satisfies } = await import('semver/functions/satisfies.js');
  return version !== undefined && satisfies(version, range, { includePrerelease: true });
}
