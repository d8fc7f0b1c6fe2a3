// JSON values in localStorage. If the browser refuses storage, the app works without it.

/**
 * @param {string} name
 * @returns {unknown}
 */
export function readStored(name) {
  try {
    return JSON.parse(localStorage.getItem(`sagetable.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether it was stored.
 */
export function writeStored(name, value) {
  try {
    localStorage.setItem(`sagetable.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
