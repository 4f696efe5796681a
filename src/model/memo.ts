/** Remembers the latest results of slow look-ups. A look-up that fails is not remembered. */
export class Memo {
  private readonly results = new Map<string, unknown>();

  constructor(private readonly capacity: number) {}

  async get<T>(key: string, lookUp: () => Promise<T>, isWorthKeeping: (result: T) => boolean): Promise<T> {
    const result = this.results.has(key) ? (this.results.get(key) as T) : await lookUp();
    if (!isWorthKeeping(result)) return result;
    this.results.delete(key);
    this.results.set(key, result);
    if (this.results.size > this.capacity) this.results.delete(this.results.keys().next().value as string);
    return result;
  }
}
