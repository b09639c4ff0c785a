export { summarize } from '@sentiness/testing';
export {
  type ContractCase,
  changeSinceCommit,
  describeContract,
  makeContext,
  runCheck,
} from './checks.js';
export { cleanEnv, IS_CI, installEnv } from './environment.js';
export { type Files, packageFolder, TestProject, temporaryFolder } from './project.js';
