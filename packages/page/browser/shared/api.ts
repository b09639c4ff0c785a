import type { Api } from '@sentiness/core/api';
import { DetailedError, hc, type InferResponseType } from 'hono/client';

export { parseResponse as answerOf } from 'hono/client';

export type Problem = { readonly code: string; readonly message: string };

/** What a route gives when all goes well. */
export type AnswerTo<Route> = InferResponseType<Route>;

const TOKEN_KEY = 'sentiness-token';

/** Out of the address bar, and into storage that a new tab shares. A cookie would reach every port. */
export function keepToken(): void {
  const token = new URLSearchParams(location.search).get('token');
  if (token === null) return;
  localStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, '', location.pathname);
}

export const projects = hc<Api>('/api', {
  headers: () => ({ Authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}` }),
}).projects;

export const project = projects[':project'];
export const review = project.reviews[':review{(?:working-tree|[0-9a-f]+)}'];

/** The parameters of the routes under a project, and of those under one of its reviews. */
export type InProject = { readonly project: string };
export type InReview = InProject & { readonly review: string };

export function problemOf(thrown: unknown): Problem {
  const told: Problem | undefined =
    thrown instanceof DetailedError ? thrown.detail?.data?.error : undefined;
  const message = `Sentiness did not answer (${thrown}). If it was stopped, run \`sentiness ui\` again.`;
  return told ?? { code: 'UNREACHABLE', message };
}
