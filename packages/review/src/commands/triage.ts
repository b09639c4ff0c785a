import type { ReviewFinding } from '../findings/finding.js';
import { MAX_REASON, type Verdict } from '../store/decisions.js';
import { type Entry, isUndecided } from '../store/standing.js';
import { listUndecided, recordVerdict } from './decide.js';
import type { Answer } from './queue.js';
import { openQueue, type Project } from './queue.js';
import { CLEAR_SCREEN, type Key, readKeys, type Terminal } from './terminal.js';
import { drawScreen, type Screen } from './triage-screen.js';

type Action = Partial<Screen> | Verdict | 'quit';

function whileBrowsing({ entries, index }: Screen, { name, ctrl }: Key): Action {
  switch (ctrl ? undefined : name) {
    case 'c':
      return { status: 'confirmed' };
    case 'd':
      return { draft: '' };
    case 'j':
    case 'down':
      return { index: Math.min(index + 1, entries.length - 1) };
    case 'k':
    case 'up':
      return { index: Math.max(index - 1, 0) };
    case 'q':
      return 'quit';
    default:
      return {};
  }
}

function whileTyping(draft: string, { name, sequence }: Key): Action {
  const reason = draft.trim();
  if (name === 'escape') return { draft: undefined };
  if (name === 'backspace') return { draft: [...draft].slice(0, -1).join('') };
  if (name === 'return' || name === 'enter') return reason ? { status: 'dismissed', reason } : {};
  return /\p{Cc}/u.test(sequence) || draft.length >= MAX_REASON ? {} : { draft: draft + sequence };
}

/** Moves on to the next undecided finding. `undefined` when there is none. */
function afterVerdict(screen: Screen, decided: Entry): Screen | undefined {
  const entries = screen.entries.with(screen.index, decided);
  const later = entries.findIndex((entry, index) => index > screen.index && isUndecided(entry));
  const index = later >= 0 ? later : entries.findIndex(isUndecided);
  return index >= 0 ? { entries, index, draft: undefined } : undefined;
}

type Save = (finding: ReviewFinding, verdict: Verdict) => Promise<unknown>;

async function afterKey(save: Save, screen: Screen, key: Key): Promise<Screen | undefined> {
  const action =
    screen.draft === undefined ? whileBrowsing(screen, key) : whileTyping(screen.draft, key);
  const finding = screen.entries[screen.index]?.finding;
  if (action === 'quit' || finding === undefined) return undefined;
  if (!('status' in action)) return { ...screen, ...action };
  await save(finding, action);
  return afterVerdict(screen, { finding, ...action });
}

/** Walks the undecided findings by keyboard, saving each decision as it is made. */
export async function triage(
  project: Project,
  reviewId: string,
  terminal: Terminal,
): Promise<Answer> {
  const queue = await openQueue(project, reviewId);
  const head = queue.state.subject?.head;
  const save: Save = (finding, verdict) => recordVerdict(project, { finding, head }, verdict);
  const draw = async (screen: Screen): Promise<string> => {
    const entry = screen.entries[screen.index];
    const file = entry && (await queue.code.file(entry.finding.file));
    return entry && file ? drawScreen(screen, entry, file.lines, terminal.hasColor) : '';
  };
  let screen: Screen = { entries: queue.entries.filter(isUndecided), index: 0, draft: undefined };
  if (screen.entries.length > 0) {
    await readKeys(terminal, await draw(screen), async (key) => {
      const next = await afterKey(save, screen, key);
      if (next === undefined) return false;
      screen = next;
      await terminal.write(CLEAR_SCREEN + (await draw(screen)));
      return true;
    });
  }
  return listUndecided(project, reviewId);
}
