/** Numbers distinct keys of 30 bits in the order in which they come. It is several times as quick as a Map of them. */
export class KeyNumbers {
  /** By their numbers. Only the first `size` are in use. */
  keys: Int32Array = new Int32Array(256);
  size = 0;
  /** A key's number plus 1, at or after the place that its low bits give. Keys are hashes already. */
  #slots = new Int32Array(512);

  numberOf(key: number): number {
    const slot = this.#find(key);
    if (this.#slots[slot] > 0) return this.#slots[slot] - 1;
    this.keys[this.size++] = key;
    this.#slots[slot] = this.size;
    if (this.size === this.keys.length) this.#grow();
    return this.size - 1;
  }

  #find(key: number): number {
    const mask = this.#slots.length - 1;
    let slot = key & mask;
    while (this.#slots[slot] > 0 && this.keys[this.#slots[slot] - 1] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #grow(): void {
    const keys = new Int32Array(2 * this.size);
    keys.set(this.keys);
    [this.keys, this.#slots] = [keys, new Int32Array(4 * this.size)];
    for (let number = 0; number < this.size; number++) this.#slots[this.#find(keys[number])] = number + 1;
  }
}
