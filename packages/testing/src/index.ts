// `sentiness/testing`. Whatever is named here is kept for good.
export { type Contract, describeContract, runCheck, type Sample, summarize } from './contract.js';
