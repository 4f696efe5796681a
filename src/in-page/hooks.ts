// Ways to watch the page use a browser API without changing what the API does.

// biome-ignore lint/suspicious/noExplicitAny: hooks pass through whatever the page passes
type Anything = any;

export interface Call {
  self: Anything;
  args: Anything[];
  result: Anything;
}

/** Lets `replace` choose what each call of the method returns. */
export function mapResult<T extends object>(owner: T | undefined, name: keyof T, replace: (call: Call) => unknown) {
  if (typeof owner?.[name] !== 'function') return;
  owner[name] = new Proxy(owner[name] as Anything, {
    apply: (original, self, args) => replace({ self, args, result: Reflect.apply(original, self, args) }),
  });
}

/** Calls `seen` after each call of the method. */
export function afterCall<T extends object>(owner: T | undefined, name: keyof T, seen: (call: Call) => void) {
  mapResult(owner, name, (call) => {
    seen(call);
    return call.result;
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

/** Calls `seen` after each assignment to the property. */
export function afterSet<T extends object>(owner: T, name: keyof T, seen: (self: Anything) => void) {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  if (!descriptor?.set) return;
  afterCall(descriptor, 'set', ({ self }) => seen(self));
  Object.defineProperty(owner, name, descriptor);
}
