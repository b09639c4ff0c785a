import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { nameOf } from './words.js';

type FieldProps = {
  readonly label: string;
  readonly hint?: string;
  readonly value: string;
  readonly onValue: (value: string) => void;
};

type Control = { readonly id: string; readonly 'aria-describedby'?: string };

export type Option = readonly [value: string, text: string];

function Field({
  label,
  hint,
  control,
}: Pick<FieldProps, 'label' | 'hint'> & {
  readonly control: (props: Control) => ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control({ id, ...(hint && { 'aria-describedby': `${id}-hint` }) })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type TextProps = FieldProps & {
  readonly type?: 'text' | 'number' | 'search';
  readonly isRequired?: boolean;
  readonly placeholder?: string;
  readonly list?: string;
};

export function TextField({
  label,
  hint = '',
  onValue,
  isRequired = false,
  type = 'text',
  ...rest
}: TextProps): JSX.Element {
  const control = (props: Control): JSX.Element => (
    <input
      {...props}
      {...rest}
      type={type}
      step={type === 'number' ? 'any' : undefined}
      required={isRequired}
      autocomplete="off"
      spellcheck={false}
      onInput={({ currentTarget }) => onValue(currentTarget.value)}
    />
  );
  return <Field label={label} hint={hint} control={control} />;
}

export function Choice({
  label,
  hint = '',
  value,
  onValue,
  options,
}: FieldProps & { readonly options: readonly Option[] }): JSX.Element {
  const control = (props: Control): JSX.Element => (
    <select {...props} value={value} onChange={({ currentTarget }) => onValue(currentTarget.value)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Field label={label} hint={hint} control={control} />;
}

export function refOptions(refs: readonly string[]): readonly Option[] {
  return refs.map((ref) => [ref, nameOf(ref)]);
}

type ToggleProps = {
  readonly isOn: boolean;
  readonly onSwitch: (isOn: boolean) => void;
  readonly children: ComponentChildren;
};

export function Toggle({ isOn, onSwitch, children }: ToggleProps): JSX.Element {
  return (
    <label class="toggle info">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onSwitch(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

type FormProps = {
  readonly class?: string;
  readonly onSubmit: () => unknown;
  readonly children: ComponentChildren;
};

export function Form({ onSubmit, ...rest }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return <form {...rest} onSubmit={submit} />;
}
