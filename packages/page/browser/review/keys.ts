import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keys that act anywhere but in a field. Two letters stand for a key that is pressed twice. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const previous = useRef('');
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
      const isOn = (selector: string): boolean =>
        target instanceof Element && target.matches(selector);
      if (ctrlKey || metaKey || altKey || isOn('input, select, textarea')) return;
      if (key === 'Enter' && isOn('a, summary, button:not([aria-current], [tabindex="-1"])'))
        return;
      const name = [previous.current + key, key].find((one) => Object.hasOwn(actions, one));
      previous.current = name === undefined ? key : '';
      // A key that is held down may move, but must not decide one finding after another.
      if (name === undefined || (repeat && !'jk'.includes(name))) return;
      event.preventDefault();
      actions[name]?.();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
