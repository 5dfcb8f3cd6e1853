/* global getSelection, navigator, setTimeout */

const COPIED_NOTICE_MS = 2000;

/** @param {HTMLElement} button It follows the text that it copies. */
export async function copyText(button) {
  const text = button.previousElementSibling;
  if (!text) return;
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = 'Copied';
  } catch {
    // Pages served over plain HTTP have no clipboard.
    getSelection()?.selectAllChildren(text);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), COPIED_NOTICE_MS);
}
