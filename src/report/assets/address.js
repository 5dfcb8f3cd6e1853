/* global URLSearchParams */

/**
 * All that the address says, as in `#issue-12&family=cuda/out-of-memory`. A part that is not given is empty.
 * @typedef {object} Address
 * @property {string} anchor The id of the section or row to show.
 * @property {string} q What is searched for.
 * @property {string} family
 * @property {string} view Which issues are listed.
 */

/**
 * @param {string} hash
 * @returns {Address}
 */
export function readAddress(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const [anchor = ''] = [...fields].find(([, value]) => value === '') ?? [];
  const field = (/** @type {string} */ name) => fields.get(name) ?? '';
  return { anchor, q: field('q'), family: field('family'), view: field('view') };
}

/** @param {Address} address */
export function hashOf({ anchor, ...filters }) {
  const fields = new URLSearchParams(Object.entries(filters).filter(([, value]) => value !== ''));
  return `#${[anchor, String(fields).replaceAll('%2F', '/')].filter(Boolean).join('&')}`;
}
