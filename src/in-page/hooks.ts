// Two ways to watch the page use a browser API without changing what the API does.

// biome-ignore lint/suspicious/noExplicitAny: hooks pass through whatever the page passes
type Anything = any;

/** Calls `seen` after each call of the method. */
export function afterCall<T extends object>(
  owner: T | undefined,
  name: keyof T,
  seen: (call: { self: Anything; args: Anything[]; result: Anything }) => void,
) {
  if (typeof owner?.[name] !== 'function') return;
  owner[name] = new Proxy(owner[name] as Anything, {
    apply(original, self, args) {
      const result = Reflect.apply(original, self, args);
      seen({ self, args, result });
      return result;
    },
  });
}

/** Lets `build` make each instance of a global class. */
export function aroundConstruct(
  name: string,
  build: (construct: (args: Anything[]) => Anything, args: Anything[]) => object,
) {
  const globals = window as Anything;
  if (typeof globals[name] !== 'function') return;
  globals[name] = new Proxy(globals[name], {
    construct: (original, args, subclass) => build((given) => Reflect.construct(original, given, subclass), args),
  });
}
