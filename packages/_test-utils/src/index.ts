export { changeSinceCommit, makeContext, runCheck } from './context.js';
export { type ContractCase, describeContract, summarize } from './contract.js';
export { cleanEnv, IS_CI, installEnv } from './environment.js';
export { type Files, packageFolder, TestProject, temporaryFolder } from './project.js';
