/* global document, history, location, window, HTMLDetailsElement, HTMLElement, HTMLInputElement */
import { hashOf, readAddress } from './address.js';
import { copyText } from './copy.js';
import { elements } from './dom.js';
import { applyFilters, lists } from './filter.js';

// The page is complete without its script, which searches it, shows it a page at a time and keeps the address true.

/** @typedef {import('./address.js').Address} Address */
/** @typedef {{ top: number, sizes: number[] }} Position How far the reader had scrolled, and how long each list was. */

const search = /** @type {HTMLInputElement} */ (document.getElementById('search'));
let current = readAddress('');
/** The letters of one search make one step in the browser's history. */
let isTyping = false;

function anchored() {
  return current.anchor === '' ? null : document.getElementById(current.anchor);
}

/**
 * @param {Address} address
 * @param {Position | null} position Where the reader comes back to this view.
 */
function showView(address, position = null) {
  const left = anchored();
  if (left instanceof HTMLDetailsElement) left.open = false;
  current = address;
  if (search.value !== address.q) search.value = address.q;
  for (const choice of elements(document, '[name="view"]')) {
    if (choice instanceof HTMLInputElement) choice.checked = choice.value === (address.view || 'all');
  }
  applyFilters(address);

  const target = anchored();
  lists.forEach((list, place) => list.show(position?.sizes[place] ?? list.pageSize, target));
  if (target instanceof HTMLDetailsElement) target.open = true;
  if (position) window.scrollTo(0, position.top);
  else if (target) target.scrollIntoView();
  else window.scrollTo(0, 0);
}

/** The keyboard carries on from the anchor, as it would after an ordinary link. */
function focusAnchor() {
  const target = anchored();
  const [heading] = target ? elements(target, 'summary, h2') : [];
  if (heading?.tagName === 'H2') heading.tabIndex = -1;
  heading?.focus({ preventScroll: true });
}

/** @returns {Position} */
function presentPosition() {
  return { top: window.scrollY, sizes: lists.map(({ size }) => size) };
}

/**
 * Makes a change to the page, and a step in the browser's history that leads back from it.
 * @param {() => void} change
 */
function step(change) {
  const position = presentPosition();
  change();
  isTyping = false;
  history.replaceState(position, '');
  history.pushState(null, '', hashOf(current));
}

function followAddress() {
  isTyping = false;
  showView(readAddress(location.hash), /** @type {Position | null} */ (history.state));
  focusAnchor();
}

function followSearch() {
  const change = () => showView({ ...current, anchor: '', family: '', q: search.value });
  if (isTyping) {
    change();
    history.replaceState(null, '', hashOf(current));
  } else {
    step(change);
  }
  isTyping = true;
}

/** @param {HTMLElement} link */
function followLink(link) {
  const address = readAddress(link.getAttribute('href') ?? '');
  // The toolbar's links move about within what was found.
  step(() => showView('list' in link.dataset ? { ...current, anchor: address.anchor } : address));
  focusAnchor();
}

/** @param {HTMLDetailsElement} row About to open or close. */
function followRow(row) {
  if (!row.open) step(() => (current = { ...current, anchor: row.id }));
  else if (row.id === current.anchor)
    step(() => (current = { ...current, anchor: row.closest('section')?.id ?? '' }));
}

document.addEventListener('input', ({ target }) => {
  if (target === search) return followSearch();
  if (!(target instanceof HTMLInputElement)) return;
  const view = target.value === 'all' ? '' : target.value;
  step(() => showView({ ...current, anchor: 'issues', view }));
});

document.addEventListener('click', (event) => {
  const { target } = event;
  if (!(target instanceof HTMLElement)) return;
  if ('more' in target.dataset) lists.find(({ section }) => section.contains(target))?.showMore(anchored());
  if ('copy' in target.dataset) void copyText(target);

  const row = target.closest('.rows > details > summary')?.parentElement;
  if (row instanceof HTMLDetailsElement) followRow(row);
  const link = target.closest('a[href^="#"]');
  if (link instanceof HTMLElement && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    followLink(link);
  }
});

document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === search || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
  search.select();
});

window.addEventListener('popstate', followAddress);
history.scrollRestoration = 'manual';
document.body.classList.add('ready');
followAddress();
