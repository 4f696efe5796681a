/** Numbers keys from 0, in the order in which they are first met. */
export const numberIn = <Key>(numbers: Map<Key, number>, key: Key): number =>
  numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
