import { cpSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageFolder, type TestProject } from '@sentiness/test-utils';

/** The tool finds its compiler from its own real folder, so a link to it would not do. */
export function installBesideTypeScript7(project: TestProject, tool: string): TestProject {
  cpSync(tool, project.path('node_modules/dependency-cruiser'), { recursive: true });
  const libraries = readdirSync(dirname(tool)).filter((name) => name !== 'dependency-cruiser');
  project.install(Object.fromEntries(libraries.map((name) => [name, join(dirname(tool), name)])));
  return project.install({ typescript: packageFolder('typescript-7', import.meta.url) });
}
