/* global document */
import { elements, formatCount } from './dom.js';
import { List } from './list.js';
import { readQuery, searchable } from './search.js';

/** @typedef {import('./address.js').Address} Address */
/** @typedef {import('./search.js').Query} Query */

export const lists = elements(document, '[data-items]').map((container) => new List(container));
const sections = elements(document, 'main > section');
/** While the page is narrowed, an error's family and issues are what the reader is after. */
const SOUGHT_FIRST = ['families', 'issues'];
const VIEWS = elements(document, '[data-view-count]');

/** @type {{ family: string | undefined, text: string }[] | undefined} Read at the first search. */
let knownErrors;

/**
 * Leaves on the page what the address asks for.
 * @param {Address} address
 */
export function applyFilters(address) {
  const query = readQuery(address.q);
  const isNarrowed = query.whole !== '' || address.family !== '';
  for (const list of lists) narrow(list, query, address);

  for (const section of sections) {
    const count = lists.find((list) => list.section === section)?.found.length ?? 0;
    // The issues stay, since their choice of view may be why there are none.
    section.hidden = isNarrowed && count === 0 && !['issues', address.anchor].includes(section.id);
    for (const badge of elements(document, `[data-list="${section.id}"] span`))
      badge.textContent = formatCount(count);
  }
  const first = isNarrowed ? sections.filter(({ id }) => SOUGHT_FIRST.includes(id)) : [];
  const ordered = new Set([...first, ...sections]);
  // Moving a section takes the focus out of it.
  if (elements(document, 'main > section')[0] !== [...ordered][0])
    sections[0]?.parentElement?.append(...ordered);

  document.documentElement.classList.toggle('narrowed', isNarrowed);
  for (const overview of elements(document, '#overview')) overview.hidden = isNarrowed;
  for (const notice of elements(document, '#narrowed')) notice.hidden = !isNarrowed;
  for (const notice of elements(document, '#narrowed span')) {
    const parts = [
      address.family && `the family ${address.family}`,
      query.whole && 'what matches the search',
    ];
    notice.textContent = `Only ${parts.filter(Boolean).join(', and ')}.`;
  }
}

/**
 * @param {List} list
 * @param {Query} query
 * @param {Address} address
 */
function narrow(list, query, { anchor, family, view }) {
  const isIssues = list.section.id === 'issues';
  let found = family ? list.items.filter(({ dataset }) => dataset.family === family) : list.items;
  if (query.whole) {
    const families = list.section.id === 'families' ? familiesWith(query) : new Set();
    // A family's row is full of counts and versions, none of which is an issue.
    if (list.section.id === 'families' && query.number) found = [];
    found = found.filter((item) => families.has(item.dataset.family) || query.matches(list.textOf(item)));
  }
  if (isIssues) {
    const inView = (/** @type {string} */ name) =>
      found.filter(({ dataset }) => dataset.views?.split(' ').includes(name));
    for (const badge of VIEWS) badge.textContent = formatCount(inView(badge.dataset.viewCount ?? '').length);
    if (VIEWS.some(({ dataset }) => dataset.viewCount === view)) found = inView(view);
  }

  const named = list.items.filter(({ id }) => id === `issue-${query.number}`);
  const exact =
    query.whole && !query.number ? found.filter((item) => list.textOf(item).includes(query.whole)) : [];
  const kept = new Set(found);
  list.narrowTo(
    list.items.filter((item) => kept.has(item) || (anchor !== '' && item.id === anchor)),
    exact.length > 0 && exact.length < found.length ? exact : named,
  );
}

/**
 * A family is found by any error line of its own.
 * @param {Query} query
 */
function familiesWith(query) {
  knownErrors ??= elements(document, '#issues [data-of]').map(({ dataset, textContent }) => ({
    family: dataset.of,
    text: searchable(textContent),
  }));
  return new Set(knownErrors.filter(({ text }) => query.matches(text)).map(({ family }) => family));
}
