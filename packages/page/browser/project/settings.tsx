import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type AnswerTo, answerOf, type InProject, project } from '../shared/api.js';
import { Choice, Form, type Option, TextField } from '../shared/forms.js';
import { useAction, useLoading } from '../shared/hooks.js';
import { Failure, Heading, Loaded, Notice, Section } from '../shared/parts.js';

type Setting = AnswerTo<typeof project.settings.$get>['settings'][number];

const GROUPS = { 'The gate': /^(?!checks\.review)/, 'Model review': /^checks\.review/ };
const WORDS: Readonly<Record<string, string>> = { true: 'Yes', false: 'No', '': 'Not set' };

/** A control holds text. Empty means that the key is taken out. */
function valueFrom({ kind, choices }: Setting, text: string): Setting['value'] {
  if (text.trim() === '') return null;
  return kind === 'number' ? Number(text) : (choices?.find((one) => String(one) === text) ?? text);
}

function Control({
  setting,
  text,
  onText,
}: {
  readonly setting: Setting;
  readonly text: string;
  readonly onText: (text: string) => void;
}): JSX.Element {
  const { label, hint, kind, choices = [], value } = setting;
  const field = { label, hint, value: text, onValue: onText };
  if (kind !== 'choice') return <TextField {...field} type={kind} />;
  // The file may hold more than the choices, such as a command of the project's own.
  const words = new Set(['', ...choices.map(String), String(value ?? '')]);
  return (
    <Choice {...field} options={[...words].map((word): Option => [word, WORDS[word] ?? word])} />
  );
}

export function Settings({ param }: { readonly param: InProject }): JSX.Element {
  const written = useLoading('settings', (options) =>
    answerOf(project.settings.$get({ param }, options)),
  );
  const [edits, setEdits] = useState<Readonly<Record<string, string>>>({});
  const [isSaved, setSaved] = useState(false);
  const changed = (written.value?.settings ?? []).filter(
    ({ key, value }) => key in edits && edits[key] !== String(value ?? ''),
  );
  const save = useAction(async () => {
    const values = changed.map((one) => [one.key, valueFrom(one, edits[one.key] ?? '')] as const);
    await answerOf(project.settings.$patch({ param, json: Object.fromEntries(values) }));
    await written.reload();
    setEdits({});
    setSaved(true);
  });
  return (
    <>
      <Heading title="Settings" />
      <Loaded from={written}>
        {({ file, obstacle, problem, settings }) =>
          obstacle ? (
            <Notice text={obstacle} />
          ) : (
            <Form class="stacked" onSubmit={save.run}>
              <p class="lead">
                These are keys of <code>{file ?? 'a new config'}</code>. Its comments and its other
                keys stay as they are.
              </p>
              <Notice tone="warning" text={problem} />
              {Object.entries(GROUPS).map(([title, keys]) => (
                <Section key={title} title={title}>
                  <div class="card fields">
                    {settings
                      .filter(({ key }) => keys.test(key))
                      .map((setting) => (
                        <Control
                          key={setting.key}
                          setting={setting}
                          text={edits[setting.key] ?? String(setting.value ?? '')}
                          onText={(text) => setEdits((last) => ({ ...last, [setting.key]: text }))}
                        />
                      ))}
                  </div>
                </Section>
              ))}
              <Failure of={save} />
              <p class="pager">
                <button type="submit" class="primary" disabled={save.isBusy}>
                  Save
                </button>
                <span role="status">
                  {isSaved && changed.length === 0 && 'Saved. Commit the config to share it.'}
                </span>
              </p>
            </Form>
          )
        }
      </Loaded>
    </>
  );
}
