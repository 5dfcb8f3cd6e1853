/**
 * The matches of a global pattern, which must never match an empty string. `matchAll` would copy the pattern on every
 * call.
 */
export function allMatches(pattern: RegExp, text: string, most = Infinity): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  while (matches.length < most) {
    const match = pattern.exec(text);
    if (!match) break;
    matches.push(match);
  }
  return matches;
}
