/** V8 keeps a whole text in memory for any string that was cut from it. A copy of plain data holds on to no such text. */
export function copyOf<Value extends string | object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
