import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger } from '@sentiness/check-sdk';
import { messageOf, quickHash } from '@sentiness/kit';
import { isAlive } from '@sentiness/kit/processes';

/** One run's folders outside the project. A run that crashed is cleaned up by the next. */
export class TemporaryFolders {
  readonly #logger: Logger;
  #home: string | undefined;
  #count = 0;

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  make(): string {
    this.#home ??= this.#makeHome();
    this.#count += 1;
    const folder = join(this.#home, String(this.#count));
    mkdirSync(folder);
    return folder;
  }

  removeAll(): void {
    if (this.#home !== undefined) this.#remove(this.#home);
  }

  #makeHome(): string {
    const parent = realpathSync.native(tmpdir());
    // Containers may share the folder but not their process ids.
    const prefix = `sentiness-${quickHash(hostname()).toString(36)}-`;
    for (const name of readdirSync(parent)) {
      const owner = name.startsWith(prefix) ? Number.parseInt(name.slice(prefix.length), 10) : 0;
      if (owner > 0 && !isAlive(owner)) this.#remove(join(parent, name));
    }
    return mkdtempSync(join(parent, `${prefix}${process.pid}-`));
  }

  #remove(folder: string): void {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      this.#logger.debug(`Could not remove ${folder}: ${messageOf(error)}`);
    }
  }
}
