// The baseline for replay: Okapi BM25 over an inverted index, printing each issue's ten best earlier issues.
// It is JavaScript so that it starts as the built command does, with no loader to slow it.
import { readFileSync } from 'node:fs';

const K1 = 1.2;
const B = 0.75;
const TOP = 10;
const STOP_WORDS = new Set(
  `a an and are as at be but by for if in into is it no not of on or such that the their then there these they this to
  was will with`.split(/\s+/),
);

/** For each word, the places of the issues that hold it, and how often each does. */
const index = new Map();
const numbers = [];
const lengths = [];
let totalLength = 0;

function countWords(words) {
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

function search(words) {
  const scores = new Float64Array(numbers.length);
  const averageLength = totalLength / numbers.length;
  for (const word of words) {
    if (!index.has(word)) continue;
    const { places, counts } = index.get(word);
    const rarity = Math.log(1 + (numbers.length - places.length + 0.5) / (places.length + 0.5));
    for (let at = 0; at < places.length; at++) {
      const norm = 1 - B + (B * lengths[places[at]]) / averageLength;
      scores[places[at]] += (rarity * counts[at] * (K1 + 1)) / (counts[at] + K1 * norm);
    }
  }
  return bestOf(scores);
}

function bestOf(scores) {
  const best = [];
  let least = 0;
  for (let place = 0; place < scores.length; place++) {
    if (scores[place] <= least) continue;
    best.push({ number: numbers[place], score: scores[place] });
    best.sort((a, b) => b.score - a.score).splice(TOP);
    if (best.length === TOP) least = best[TOP - 1].score;
  }
  return best;
}

for (const line of readFileSync(process.argv[2], 'utf8').split('\n').filter(Boolean)) {
  const { number, title, body } = JSON.parse(line);
  const words = (`${title}\n${body ?? ''}`.toLowerCase().match(/\w+/g) ?? []).filter(
    (word) => !STOP_WORDS.has(word),
  );
  const counts = countWords(words);
  console.log(JSON.stringify({ number, matches: search(counts.keys()) }));
  for (const [word, count] of counts) {
    if (!index.has(word)) index.set(word, { places: [], counts: [] });
    index.get(word).places.push(numbers.length);
    index.get(word).counts.push(count);
  }
  numbers.push(number);
  lengths.push(words.length);
  totalLength += words.length;
}
