/** Quickselect: the value at index `rank` if the array were sorted in descending order. It reorders the array. */
export function valueAtRank(values: Int32Array, rank: number): number {
  let [low, high] = [0, values.length - 1];
  while (low < high) {
    const pivot = values[rank] ?? 0;
    let [left, right] = [low, high];
    while (left <= right) {
      while ((values[left] ?? 0) > pivot) left++;
      while ((values[right] ?? 0) < pivot) right--;
      if (left > right) break;
      const greater = values[right] ?? 0;
      values[right--] = values[left] ?? 0;
      values[left++] = greater;
    }
    if (right < rank) low = left;
    if (rank < left) high = right;
  }
  return values[rank] ?? 0;
}
