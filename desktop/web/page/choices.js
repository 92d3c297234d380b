/** The page's own choices, such as its language. Where storage is refused, saves.js says so. */

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`pocket-rainbow ${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | boolean} value
 * @returns {boolean} whether it will outlast the page
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`pocket-rainbow ${name}`, String(value));
    return true;
  } catch {
    return false;
  }
}
