import type { JSX } from 'preact';
import { type AnswerTo, answerOf, type InProject, project } from '../shared/api.js';
import { useAction, useLoading } from '../shared/hooks.js';
import {
  download,
  Empty,
  Failure,
  Heading,
  Loaded,
  Notice,
  Paged,
  Section,
} from '../shared/parts.js';

type RuleFile = AnswerTo<typeof project.rules.$get>['files'][number];

type FileProps = {
  readonly file: RuleFile;
  readonly onSwitch: ((code: string, isOn: boolean) => unknown) | undefined;
};

/** A rule's heading, without its marks and its code, and the text under it. */
function partsOf({
  code,
  text,
}: RuleFile['rules'][number]): readonly [title: string, body: string] {
  const [heading = '', ...rest] = text.split('\n');
  const title = heading.slice(heading.indexOf(code) + code.length).replace(/^[^\p{L}\p{N}]+/u, '');
  return [title, rest.join('\n').trim()];
}

function RulesOfFile({ file, onSwitch }: FileProps): JSX.Element {
  const { name, markdown, rules, guidance } = file;
  return (
    <Section title={file.file ?? 'Default rules'}>
      {rules.length === 0 && (
        <Empty text="This file has no rule. A heading such as `## MONEY-1: Round once` opens one." />
      )}
      {rules.length > 0 && (
        <Paged what={`Rules of ${name}`} items={rules} size={25}>
          {(rule) => {
            const [title, text] = partsOf(rule);
            return (
              <li key={rule.code} class="top">
                {onSwitch && (
                  <input
                    type="checkbox"
                    role="switch"
                    aria-label={rule.code}
                    aria-checked={rule.isOn}
                    checked={rule.isOn}
                    onChange={() => onSwitch(rule.code, !rule.isOn)}
                  />
                )}
                <div class="grow">
                  <code>{rule.code}</code> <b>{title}</b>
                  <small>{text}</small>
                </div>
              </li>
            );
          }}
        </Paged>
      )}
      {guidance.length > 0 && (
        <details class="plain">
          <summary>Guidance that goes with every review</summary>
          <pre class="output">{guidance.join('\n\n')}</pre>
        </details>
      )}
      <p class="pager">
        <button type="button" onClick={() => download(name, markdown)}>
          Export {name}
        </button>
      </p>
    </Section>
  );
}

export function Rules({ param }: { readonly param: InProject }): JSX.Element {
  const rules = useLoading('rules', (options) => answerOf(project.rules.$get({ param }, options)));
  const switchRule = useAction((code: string, isOn: boolean) =>
    answerOf(project.rules.$patch({ param, json: { code, isOn } })).finally(rules.reload),
  );
  const importFile = useAction(async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file === undefined) return;
    const json = { name: file.name, markdown: await file.text() };
    input.value = '';
    await answerOf(project.rules.$post({ param, json }));
    await rules.reload();
  });
  return (
    <>
      <Heading title="Rules">
        <label class="button end">
          Import a Markdown file…
          <input
            class="unseen"
            type="file"
            accept=".md"
            onChange={({ currentTarget }) => importFile.run(currentTarget)}
          />
        </label>
      </Heading>
      <p class="lead">
        What a model looks for. A switch is saved in the config, and an import in the project.
      </p>
      <Failure of={importFile} />
      <Failure of={switchRule} />
      <Loaded from={rules}>
        {({ files, obstacle }) => (
          <>
            <Notice text={obstacle} />
            {files.map((file) => (
              <RulesOfFile
                key={file.file}
                file={file}
                onSwitch={obstacle ? undefined : switchRule.run}
              />
            ))}
          </>
        )}
      </Loaded>
    </>
  );
}
