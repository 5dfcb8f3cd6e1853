/* global document, getSelection, navigator, setTimeout, HTMLElement, HTMLInputElement */

// The page is complete without this script, which only searches it, shows it a page at a time and copies drafts.

/**
 * @typedef {object} List
 * @property {HTMLElement} section
 * @property {HTMLElement[]} items
 * @property {string[] | null} texts Of each item, read at the first search.
 * @property {HTMLElement[]} found
 * @property {HTMLElement[]} shown
 * @property {number} pageSize
 */

const MORE_AT_ONCE = 50;
const COPIED_NOTICE_MS = 2000;
const TERM = /"([^"]+)"|([^\s"]+)/g;
const ISSUE_NUMBER = /^#\d+$/;

const search = /** @type {HTMLInputElement} */ (document.getElementById('search'));
const lists = elements(document, '[data-items]').map(listOf);

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function elements(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {HTMLElement} container
 * @returns {List}
 */
function listOf(container) {
  const section = container.closest('section') ?? container;
  const items = /** @type {HTMLElement[]} */ ([...container.children]);
  return { section, items, texts: null, found: items, shown: [], pageSize: Number(container.dataset.items) };
}

/** Words match anywhere; a quoted phrase or an issue number matches only whole words. */
function searchTerms() {
  return [...search.value.toLowerCase().matchAll(TERM)].map(([, phrase, word = '']) =>
    phrase || ISSUE_NUMBER.test(word) ? ` ${phrase ?? word} ` : word,
  );
}

function applySearch() {
  const terms = searchTerms();
  const view =
    /** @type {HTMLInputElement | null} */ (document.querySelector('[name="view"]:checked'))?.value ?? '';
  for (const list of lists) {
    if (terms.length > 0) {
      list.texts ??= list.items.map((item) => ` ${item.textContent} `.toLowerCase().replace(/\s+/g, ' '));
    }
    list.found = list.items.filter(
      (item, index) =>
        terms.every((term) => list.texts?.[index]?.includes(term)) &&
        (item.dataset.views?.includes(view) ?? true),
    );
    show(list, list.pageSize);
  }
}

/**
 * @param {List} list
 * @param {number} count
 */
function show(list, count) {
  const { section, found } = list;
  for (const item of list.shown) item.classList.remove('shown');
  list.shown = found.slice(0, count);
  for (const item of list.shown) item.classList.add('shown');

  const left = found.length - list.shown.length;
  for (const button of elements(section, ':scope > [data-more]')) {
    button.hidden = left === 0;
    button.textContent = `Show ${Math.min(left, MORE_AT_ONCE)} more${left > MORE_AT_ONCE ? ` of ${left.toLocaleString('en')}` : ''}`;
  }
  for (const notice of elements(section, ':scope > [data-no-match]')) notice.hidden = found.length > 0;
  for (const badge of elements(document, `[data-count="${section.id}"]`)) {
    badge.textContent = found.length.toLocaleString('en');
  }
}

/** @param {HTMLElement} button */
function showMore(button) {
  const list = lists.find(({ section }) => section.contains(button));
  if (!list) return;
  const firstNew = list.found[list.shown.length];
  show(list, list.shown.length + MORE_AT_ONCE);
  // The keyboard carries on where the new items start.
  if (firstNew) elements(firstNew, 'summary, a')[0]?.focus();
}

/** @param {HTMLElement} button */
async function copyDraft(button) {
  const draft = button.previousElementSibling;
  if (!draft) return;
  try {
    await navigator.clipboard.writeText(draft.textContent);
    button.textContent = 'Copied';
  } catch {
    // Pages served over plain HTTP have no clipboard.
    getSelection()?.selectAllChildren(draft);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), COPIED_NOTICE_MS);
}

/** A search shortens the page, which would leave the reader at its end. */
function scrollToResults() {
  const [overview] = elements(document, '.toolbar').map((toolbar) => toolbar.previousElementSibling);
  const { bottom = 0 } = overview?.getBoundingClientRect() ?? {};
  if (bottom < 0) document.documentElement.scrollBy(0, bottom);
}

document.addEventListener('input', ({ target }) => {
  applySearch();
  if (target === search) scrollToResults();
});

document.addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if ('more' in target.dataset) showMore(target);
  if ('copy' in target.dataset) void copyDraft(target);
  if (target.dataset.search) {
    search.value = `"${target.dataset.search}"`;
    applySearch();
  }
});

document.addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'search';
  if (event.key !== '/' || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
});

applySearch();
document.body.classList.add('ready');
