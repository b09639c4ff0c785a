export const DEFAULT_RULES = `
## logic: The code does what it sets out to do
Look for an inverted or incomplete condition, an off-by-one, swapped arguments, mixed units, and a
case that is forgotten: empty, zero, missing, duplicate.

## callers: Whatever depends on the change still works
When a signature, a return value, a name, a path or a stored format changes, every user of it must
follow. Quote the place that was left behind.

## errors: A failure is neither lost nor mistaken for success
Look for an error that is swallowed, a promise that nobody awaits, a fallback that hides a fault,
and work left half done when a step fails.

## security: Outside input is not trusted
Look for input that reaches a shell, a query, a path or a page unchecked, a missing permission
check, and a secret in code or in a log.

## data: Nothing is lost or corrupted
Look for a destructive step with no guard, a migration that cannot cope with existing records, and
a write that a crash can leave partial.

## concurrency: The order of events does not matter
Look for a check that is stale by the time of the action, shared state changed across an await, and
a retry of something that is not safe to repeat.

## resources: Cost stays bounded
Look for a handle, listener or timer that is never released, a query in a loop, and work or memory
that grows faster than the input.

## tests: The tests can fail
Look for a test that asserts nothing of interest, one that was loosened to pass, and a mock that
replaces the very thing under test.

## design: The change fits the code around it
Look for a second copy of logic that exists, a dependency that points the wrong way, and two files
that disagree about who is responsible.
`;
