// Runs in the page, for a driver that has only CSS and XPath of its own. It is sent as text.

/** Counts what becomes of the page's requests to its own host. Calling it again changes nothing. */
function watchRequests(gatewayStatuses) {
  const key = Symbol.for('sentiness.requests');
  if (window[key]) return window[key];
  const state = { pending: new Set(), failed: 0 };
  window[key] = state;
  // The requests made before a tap are forgotten once it has gone through.
  state.mark = () => {
    const [pending, failed] = [[...state.pending], state.failed];
    state.forget = () => {
      for (const request of pending) state.pending.delete(request);
      state.failed -= failed;
    };
  };
  const begin = (url) => {
    const request = {};
    if (URL.parse(url, location.href)?.hostname === location.hostname) state.pending.add(request);
    return (hasFailed) => {
      if (state.pending.delete(request) && hasFailed) state.failed += 1;
    };
  };
  const { fetch } = window;
  window.fetch = function (...args) {
    const end = begin(args[0]?.url ?? args[0]);
    const answer = fetch.apply(this, args);
    const failed = (error) => {
      end(error?.name === 'TypeError');
      throw error;
    };
    return answer.then((response) => {
      end(gatewayStatuses.includes(response.status));
      return response;
    }, failed);
  };
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (...args) {
    this.addEventListener(
      'loadstart',
      () => {
        const end = begin(args[1]);
        this.addEventListener('error', () => end(true));
        this.addEventListener('loadend', () => end(gatewayStatuses.includes(this.status)));
      },
      { once: true },
    );
    return open.apply(this, args);
  };
  return state;
}

/** With a role, it gives all that may have the name. The browser itself is then asked for each one's. */
function findIn(scope, { kind, value, name, selector }, includesHidden) {
  const root = scope ?? document;
  const all = (css) => [...root.querySelectorAll(css)];
  const tidy = (text) => (text ?? '').replace(/\s+/g, ' ').trim();
  const labelsOf = (one) => {
    const ids = tidy(one.getAttribute('aria-labelledby')).split(' ');
    const named = ids.map((id) => document.getElementById(id)?.textContent ?? '').join(' ');
    const own = [...(one.labels ?? [])].map((label) =>
      label.textContent.replace(one.textContent, ''),
    );
    return [named, one.getAttribute('aria-label'), ...own].map(tidy);
  };
  const textOf = (one) =>
    tidy(one.matches('input[type=button], input[type=submit]') ? one.value : one.textContent);
  const attribute = {
    placeholder: 'placeholder',
    altText: 'alt',
    title: 'title',
    testid: 'data-testid',
  }[kind];
  if (attribute)
    return all(`[${attribute}]`).filter((one) => tidy(one.getAttribute(attribute)) === tidy(value));
  if (kind === 'css') return all(value);
  if (kind === 'label') return all('*').filter((one) => labelsOf(one).includes(tidy(value)));
  if (kind === 'text') {
    const has = (one) => !one.matches('head, head *, script, style') && textOf(one) === tidy(value);
    return all('*').filter((one) => has(one) && ![...one.children].some(has));
  }
  if (kind === 'xpath') {
    const path = scope && value.startsWith('/') ? `.${value}` : value;
    const found = document.evaluate(path, root, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index));
  }
  const isShown = (one) =>
    one.checkVisibility({ visibilityProperty: true }) && !one.closest('[aria-hidden=true]');
  const words = tidy(name).split(' ');
  const mayBeNamed = (one) => {
    const text = [one.outerHTML, one.textContent, ...labelsOf(one)].join(' ').toLowerCase();
    return words.every((word) => text.includes(word.toLowerCase()));
  };
  return all(selector).filter((one) => (includesHidden || isShown(one)) && mayBeNamed(one));
}

/** As Playwright sees it: an element that is only transparent can still be used. */
function isVisible(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

/** Selects a field's text for the keys to replace. A date takes keys in the user's own order, so it is set. */
function prepareField(field, text) {
  if (field.readOnly) return 'read-only';
  field.focus();
  if (!/^(date|time|datetime-local|month|week|color|range)$/.test(field.type)) {
    if (field.select) field.select();
    else getSelection().selectAllChildren(field);
    return 'selected';
  }
  // Past the setter that a framework puts on the element, or it would see no change.
  Reflect.set(HTMLInputElement.prototype, 'value', text, field);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return 'set';
}

export default { watchRequests, findIn, isVisible, prepareField };
