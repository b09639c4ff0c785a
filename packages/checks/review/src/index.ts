import { asCheckId, type Check } from '@sentiness/check-sdk';
import {
  detectReview,
  OPTIONS,
  type ReviewRequest,
  RULES_FOLDER,
  review,
} from '@sentiness/review/run';

/** `request` is what the `review` command asks for beyond the config. */
export function reviewCheck(request: ReviewRequest): Check {
  return {
    id: asCheckId('review'),
    category: 'lint',
    defaultTier: 'slow',
    scope: 'opinion',
    setup: { summary: 'calls a paid service' },
    options: OPTIONS,
    policy: [`${RULES_FOLDER}/*.md`],
    detect: (ctx) => detectReview(ctx, request),
    run: (ctx) => review(ctx, request),
  };
}

export default reviewCheck({});
