import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Link, Route, Switch, useLocation, useRoute } from 'wouter-preact';
import { BrowserTests } from './gate/browser-tests.js';
import { Gate } from './gate/gate.js';
import { Job, Run } from './gate/run.js';
import { Overview } from './project/overview.js';
import { type ListedProject, Projects } from './project/projects.js';
import { Rules } from './project/rules.js';
import { Settings } from './project/settings.js';
import { NewReview } from './review/new-review.js';
import { Review } from './review/review.js';
import { answerOf, projects } from './shared/api.js';
import { useChange, useLoading } from './shared/hooks.js';
import { Empty, Heading, Loaded } from './shared/parts.js';

const TABS = [
  { path: '', name: 'Overview', owns: /^(reviews\/|$)/ },
  { path: '/new', name: 'New review', owns: /^new/ },
  { path: '/gate', name: 'Gate', owns: /^(gate|runs|jobs)/ },
  { path: '/browser-tests', name: 'Browser tests', owns: /^browser-tests/ },
  { path: '/rules', name: 'Rules', owns: /^rules/ },
  { path: '/settings', name: 'Settings', owns: /^settings/ },
];

function NotFound(): JSX.Element {
  return (
    <>
      <Heading title="Nothing here" />
      <Empty text="There is no such page. Its project may have been removed." />
    </>
  );
}

function ProjectScreens({
  listed,
  onGone,
}: {
  readonly listed: ListedProject;
  readonly onGone: () => Promise<void>;
}): JSX.Element {
  const param = { project: listed.id };
  return (
    <Route path={`/projects/${listed.id}`} nest>
      <Switch>
        <Route path="/">
          <Overview listed={listed} onGone={onGone} />
        </Route>
        <Route path="/new">
          <NewReview param={param} />
        </Route>
        <Route path="/reviews/:review">
          {({ review }) => <Review key={review} param={{ ...param, review }} />}
        </Route>
        <Route path="/gate">
          <Gate param={param} />
        </Route>
        <Route path="/runs/:run">{({ run }) => <Run param={{ ...param, run }} />}</Route>
        <Route path="/jobs/:job">{({ job }) => <Job param={{ ...param, job }} />}</Route>
        <Route path="/browser-tests">
          <BrowserTests param={param} />
        </Route>
        <Route path="/rules">
          <Rules param={param} />
        </Route>
        <Route path="/settings">
          <Settings param={param} />
        </Route>
        <Route component={NotFound} />
      </Switch>
    </Route>
  );
}

export function App(): JSX.Element {
  const all = useLoading('projects', (options) => answerOf(projects.$get({}, options)));
  const [location] = useLocation();
  const [, route] = useRoute('/projects/:id/*?');
  const listed = all.value?.find(({ id }) => id === route?.id);
  const main = useRef<HTMLElement>(null);
  // As after a real page load, the keyboard and a screen reader go on from the new screen's top.
  useChange(location, () => {
    main.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  });
  return (
    <>
      <header>
        <Link href="/">
          <b>Sentiness</b>
        </Link>
        {listed && (
          <>
            <span class="name">{listed.name}</span>
            <nav aria-label="Project">
              {TABS.map(({ path, name, owns }) => (
                <Link
                  key={path}
                  href={`/projects/${listed.id}${path}`}
                  aria-current={owns.test(route?.['*'] ?? '') ? 'page' : undefined}
                >
                  {name}
                </Link>
              ))}
            </nav>
          </>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        {location === '/' ? (
          <Projects all={all} />
        ) : (
          <Loaded from={all}>
            {() =>
              listed ? (
                <ProjectScreens key={listed.id} listed={listed} onGone={all.reload} />
              ) : (
                <NotFound />
              )
            }
          </Loaded>
        )}
      </main>
    </>
  );
}
