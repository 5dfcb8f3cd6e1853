type Owner<Value> = Partial<Record<symbol, Value>>;

/**
 * Like a WeakMap, but each value is kept on its key, in a property that no copy or JSON takes along. V8 frees a
 * WeakMap's values only in its rare full collections, so a long replay would pile up the text of every issue.
 */
export class ShortLivedCache<Key extends object, Value> {
  private readonly property = Symbol('cached');

  get(key: Key): Value | undefined {
    return (key as Owner<Value>)[this.property];
  }

  set(key: Key, value: Value): void {
    Reflect.defineProperty(key, this.property, { value, configurable: true });
  }
}
