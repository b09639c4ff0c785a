export { summarize } from '@sentiness/testing';
export {
  type ContractCase,
  callOf,
  changeSinceCommit,
  describeContract,
  makeContext,
  runCalls,
  runCheck,
} from './checks.js';
export { cleanEnv, IS_CI, installEnv, OFFLINE_FLAGS, programOnPath } from './environment.js';
export { type Files, packageFolder, TestProject, temporaryFolder } from './project.js';
