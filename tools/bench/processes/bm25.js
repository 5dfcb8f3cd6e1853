// The baseline for replay: Okapi BM25 over an inverted index, printing each issue's ten best earlier issues.
// It is JavaScript so that it starts as the built command does, with no loader to slow it.
import { readFileSync } from 'node:fs';

const K1 = 1.2;
const B = 0.75;
const TOP = 10;

/** For each word, the issues that hold it. */
const index = new Map();
const issues = [];
let totalLength = 0;

function countWords(words) {
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

function search(words) {
  const scores = new Float64Array(issues.length);
  const averageLength = totalLength / issues.length;
  for (const word of words) {
    const postings = index.get(word) ?? [];
    const rarity = Math.log(1 + (issues.length - postings.length + 0.5) / (postings.length + 0.5));
    for (const { at, count } of postings) {
      const norm = 1 - B + (B * issues[at].length) / averageLength;
      scores[at] += (rarity * count * (K1 + 1)) / (count + K1 * norm);
    }
  }
  const best = [];
  for (let at = 0; at < scores.length; at++) {
    if (scores[at] <= (best[TOP - 1]?.score ?? 0)) continue;
    best.push({ number: issues[at].number, score: scores[at] });
    best.sort((a, b) => b.score - a.score).splice(TOP);
  }
  return best;
}

for (const line of readFileSync(process.argv[2], 'utf8').split('\n').filter(Boolean)) {
  const { number, title, body } = JSON.parse(line);
  const words = `${title}\n${body ?? ''}`.toLowerCase().match(/\w+/g) ?? [];
  const counts = countWords(words);
  console.log(JSON.stringify({ number, matches: search(counts.keys()) }));
  for (const [word, count] of counts) {
    if (!index.has(word)) index.set(word, []);
    index.get(word).push({ at: issues.length, count });
  }
  issues.push({ number, length: words.length });
  totalLength += words.length;
}
