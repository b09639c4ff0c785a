/** Makes the filters work, if the document has any. */
export function startFilters(): void;
