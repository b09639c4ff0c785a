import { type Files, TestProject } from '@sentiness/test-utils';
import { BIOME, biomeConfig, CONFIG, LIBRARY } from './projects.js';

/** A committed project with old debt that has never seen Sentiness, and has no tool. */
export function bareProject(files: Files = {}): TestProject {
  return new TestProject({
    '.gitignore': 'node_modules\n',
    'package.json': manifest(),
    'src/loans.js': LIBRARY,
    ...files,
  }).commit();
}

/** The same with Biome. */
export function unadoptedProject(files: Files = {}): TestProject {
  return bareProject({ 'biome.json': biomeConfig(), ...files }).install(BIOME);
}

export function manifest(more: object = {}): object {
  return { name: 'library', private: true, type: 'module', packageManager: 'npm@10.8.2', ...more };
}

export function contentsOf(project: TestProject): Record<string, string> {
  const files = project.list().filter((file) => !/^\.sentiness\/(cache|runs)\//.test(file));
  return Object.fromEntries(files.map((file) => [file, project.read(file)]));
}

export function configuredChecks(project: TestProject): string[] {
  return Object.keys(JSON.parse(project.read(CONFIG)).checks);
}
