/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function elements(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {number} count */
export function formatCount(count) {
  return count.toLocaleString('en');
}
