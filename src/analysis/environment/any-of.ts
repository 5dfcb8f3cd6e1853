/** One expression for a list of alternatives, which reads better than a single long one. */
export function anyOf(...parts: string[]): RegExp {
  return new RegExp(parts.join('|'));
}

/** Like `anyOf`, with the global flag. */
export function everyOf(...parts: string[]): RegExp {
  return new RegExp(parts.join('|'), 'g');
}
