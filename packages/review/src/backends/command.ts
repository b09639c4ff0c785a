import { type Backend, exitFailure } from './backend.js';

/** Any program: the prompt goes to its stdin, and its stdout is the answer. */
export const command: Backend = {
  async invoke({ prompt, model }) {
    return { args: [], input: prompt, env: { SENTINESS_REVIEW_MODEL: model } };
  },

  async read(result) {
    return result.exitCode === 0 ? { answer: result.stdout } : { failure: exitFailure(result) };
  },
};
