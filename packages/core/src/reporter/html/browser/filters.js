// Filters the findings, and reveals them a batch at a time. Without it, the page lists them all.
const BATCH = 25;

function enableFilters(form) {
  const [count, more] = [document.getElementById('count'), document.getElementById('more')];
  const findings = Array.from(document.querySelectorAll('.finding'), (element) => ({
    element,
    severity: element.dataset.severity,
    check: element.dataset.check,
    rule: element.dataset.rule,
    text: element.querySelector('summary').textContent.toLowerCase(),
  }));

  function matching() {
    const data = new FormData(form);
    const [severities, check, rule] = [
      data.getAll('severity'),
      data.get('check'),
      data.get('rule'),
    ];
    const words = data.get('text').toLowerCase().split(/\s+/);
    return findings.filter(
      (finding) =>
        severities.includes(finding.severity) &&
        (check === '' || finding.check === check) &&
        (rule === '' || finding.rule === rule) &&
        words.every((word) => finding.text.includes(word)),
    );
  }

  function show(limit) {
    const matches = matching();
    const shown = new Set(matches.slice(0, limit));
    for (const finding of findings) finding.element.hidden = !shown.has(finding);
    const [listed, total] = [shown.size, matches.length].map((size) =>
      size.toLocaleString('en-US'),
    );
    count.textContent = shown.size > 0 ? `Showing ${listed} of ${total}` : 'No finding matches';
    more.hidden = shown.size === matches.length;
    return matches;
  }

  more.addEventListener('click', () => {
    const listed = findings.filter(({ element }) => !element.hidden).length;
    // The button may now be gone, so the keyboard goes on from the first new finding.
    show(listed * 2)
      [listed].element.querySelector('summary')
      .focus();
  });
  form.addEventListener('input', () => show(BATCH));
  form.addEventListener('submit', (event) => event.preventDefault());
  form.hidden = false;
  show(BATCH);
}

export function startFilters() {
  const form = document.getElementById('filters');
  if (form) enableFilters(form);
}

startFilters();
