/** Rejects with `expired()` if `work` takes longer than `ms`. */
export function within<T>(ms: number, work: Promise<T>, expired: () => Error): Promise<T> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(expired()), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
