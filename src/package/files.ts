/**
 * A file or folder of the package, by its path from the top. This module lies two folders down, and so does each
 * bundle that holds it.
 */
export function packageUrl(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}
