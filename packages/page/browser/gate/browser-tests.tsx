import type { JSX } from 'preact';
import { answerOf, type InProject, project } from '../shared/api.js';
import { useLoading, useTitle } from '../shared/hooks.js';
import { Empty, Heading, Loaded, ReportMarkup } from '../shared/parts.js';

/** The dashboard of `sentiness analyze`. */
export function BrowserTests({ param }: { readonly param: InProject }): JSX.Element {
  useTitle('Browser tests');
  const dashboard = useLoading('dashboard', (options) =>
    answerOf(project['browser-tests'].$get({ param }, options)),
  );
  return (
    <>
      {!dashboard.value?.markup && <Heading title="Browser tests" />}
      <Loaded from={dashboard}>
        {({ markup }) =>
          markup ? (
            <ReportMarkup markup={markup} />
          ) : (
            <Empty text="There is no telemetry. Tests that use `sentiness/e2e` record it." />
          )
        }
      </Loaded>
    </>
  );
}
