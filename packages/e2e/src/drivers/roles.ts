const inputs = (...types: readonly string[]): string =>
  types.map((type) => `input[type=${type}]`).join();

/** The elements that have a role without saying so. An empty entry is a role that must be said. */
const IMPLICIT: ReadonlyMap<string, string> = new Map(
  Object.entries({
    article: 'article',
    button: `button, ${inputs('button', 'submit', 'reset', 'image', 'file')}`,
    cell: 'td',
    checkbox: inputs('checkbox'),
    combobox: 'select:not([multiple], [size]), input[list]',
    complementary: 'aside',
    dialog: 'dialog',
    form: 'form:is([aria-label], [aria-labelledby])',
    group: 'fieldset, details, optgroup',
    heading: 'h1, h2, h3, h4, h5, h6',
    img: 'img:not([alt=""])',
    link: 'a[href], area[href]',
    list: 'ul, ol, menu',
    listbox: 'select:is([multiple], [size])',
    listitem: 'li',
    main: 'main',
    navigation: 'nav',
    progressbar: 'progress',
    radio: inputs('radio'),
    region: 'section:is([aria-label], [aria-labelledby])',
    row: 'tr',
    search: 'search',
    searchbox: `${inputs('search')}:not([list])`,
    slider: inputs('range'),
    spinbutton: inputs('number'),
    status: 'output',
    table: 'table',
    textbox: `textarea, :is(input:not([type]), ${inputs('text', 'email', 'password', 'tel', 'url')}):not([list])`,
    ...{ alert: '', alertdialog: '', menu: '', menuitem: '', switch: '', tab: '', tablist: '' },
    ...{ tabpanel: '', toolbar: '', tooltip: '', tree: '', treeitem: '' },
  }),
);

/** `undefined` for a role that this table cannot vouch for, which is then skipped and not missed. */
export function selectorOfRole(role: string, name: string | undefined): string | undefined {
  const implicit = IMPLICIT.get(role);
  // Chromium does not name a row by its cells.
  if (implicit === undefined || (role === 'row' && name !== undefined)) return undefined;
  return implicit === '' ? `[role=${role}]` : `[role=${role}], :is(${implicit}):not([role])`;
}
