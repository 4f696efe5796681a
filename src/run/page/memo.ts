/** Remembers the latest results of slow look-ups. A look-up that fails is not remembered. */
export class Memo<T> {
  private readonly results = new Map<string, T>();

  constructor(private readonly capacity: number) {}

  async get(key: string, lookUp: () => Promise<T>, isWorthKeeping: (result: T) => boolean = () => true): Promise<T> {
    const result = this.results.has(key) ? (this.results.get(key) as T) : await lookUp();
    if (!isWorthKeeping(result)) return result;
    this.results.delete(key);
    this.results.set(key, result);
    if (this.results.size > this.capacity) this.results.delete(this.results.keys().next().value as string);
    return result;
  }
}
