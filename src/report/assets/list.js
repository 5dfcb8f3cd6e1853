import { elements, formatCount } from './dom.js';
import { searchable } from './search.js';

const MORE_AT_ONCE = 50;

/** The items of one section, narrowed to those that were found and shown a page at a time. */
export class List {
  /** @type {Map<HTMLElement, string>} Each is read at its first search. */
  #texts = new Map();
  /** @type {HTMLElement[]} */
  #shown = [];
  /** @type {HTMLElement[]} The items that were moved to the top. */
  #raised = [];

  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
    this.section = container.closest('section') ?? container;
    this.items = /** @type {HTMLElement[]} */ ([...container.children]);
    this.found = this.items;
    this.pageSize = Number(container.dataset.items);
    /** How many of those found are shown. */
    this.size = this.pageSize;
  }

  /** @param {HTMLElement} item */
  textOf(item) {
    const text = this.#texts.get(item) ?? searchable(item.textContent);
    this.#texts.set(item, text);
    return text;
  }

  /**
   * @param {HTMLElement[]} found In the order of the page.
   * @param {HTMLElement[]} best Those of them that are to come first.
   */
  narrowTo(found, best) {
    this.#raise(best.slice(0, this.pageSize));
    const all = new Set([...this.#raised, ...found]);
    for (const item of this.items) item.toggleAttribute('hidden', !all.has(item));
    this.found = [...all];
  }

  /**
   * @param {number} size
   * @param {HTMLElement | null} pinned Shown as well, however far down the list it is.
   */
  show(size, pinned) {
    this.size = size;
    for (const item of this.#shown) item.classList.remove('shown');
    this.#shown = this.found.filter((item, place) => place < size || item === pinned);
    for (const item of this.#shown) item.classList.add('shown');

    const left = this.found.length - this.#shown.length;
    for (const button of elements(this.section, ':scope > [data-more]')) {
      button.hidden = left === 0;
      button.textContent =
        left > MORE_AT_ONCE ? `Show ${MORE_AT_ONCE} more of ${formatCount(left)}` : `Show ${left} more`;
    }
    for (const notice of elements(this.section, ':scope > [data-no-match]'))
      notice.hidden = this.found.length > 0;
  }

  /** @param {HTMLElement | null} pinned */
  showMore(pinned) {
    const firstNew = this.found[this.size];
    this.show(this.size + MORE_AT_ONCE, pinned);
    // The keyboard carries on where the new items start.
    if (firstNew) elements(firstNew, 'summary, a')[0]?.focus();
  }

  /**
   * The items themselves move, so that the keyboard meets them in the order in which they show.
   * @param {HTMLElement[]} best
   */
  #raise(best) {
    const lastFirst = this.#raised.map((item) => this.items.indexOf(item)).sort((one, other) => other - one);
    for (const place of lastFirst) {
      const item = this.items[place];
      if (item) this.container.insertBefore(item, this.items[place + 1] ?? null);
    }
    this.container.prepend(...best);
    this.#raised = best;
  }
}
