// Tells pending.ts of the page's requests, and of its other calls that end in real time.
import { afterCall, afterSet, aroundConstruct, type Call, mapResult } from './hooks.ts';
import { done, expectRequest, expectWithin, noteTask } from './pending.ts';
import { isMuted, listen } from './watchers.ts';

const LOCAL_WORK_MS = 3000;
const XHR_EVENTS = ['readystatechange', 'progress', 'load', 'error', 'loadend'];

const absolute = (url: string) => (URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI).href : url);

function doneOn(target: EventTarget, events: string[]) {
  for (const event of events) listen.call(target, event, () => done(target), { once: true });
}

/** What arrives once the page is frozen would change it between reading its text and taking its picture. */
const unlessFrozen = (promise: Promise<unknown>) =>
  promise.finally(() => {
    done(promise);
    return isMuted() ? new Promise(() => {}) : undefined;
  });

const asRequest = (urlOf: (call: Call) => string) => (call: Call) => {
  expectRequest(call.result, urlOf(call));
  return unlessFrozen(call.result);
};

function asLocalWork({ result }: Call) {
  expectWithin(result, LOCAL_WORK_MS);
  return result.finally(() => done(result));
}

const SCRIPT_TYPES = /^(|module|(text|application)\/javascript)$/i;
const loadedScripts = new WeakSet<Element>();

/** A script runs, and an image's `load` fires, a while after its last byte has come. */
export function expectElement(element: Element) {
  let url = '';
  if (element instanceof HTMLImageElement && !element.complete && element.loading !== 'lazy') url = element.src;
  if (element instanceof HTMLLinkElement && element.rel === 'stylesheet' && !element.sheet) url = element.href;
  if (element instanceof HTMLScriptElement && SCRIPT_TYPES.test(element.type) && !element.noModule) {
    if (!loadedScripts.has(element)) url = element.src;
    loadedScripts.add(element);
  }
  if (!url) return;
  expectRequest(element, url);
  doneOn(element, ['load', 'error']);
}

let awaitedLoad = false;

/** These name no URL: they end with the last of many requests. */
export function expectDocument() {
  if (!awaitedLoad && document.readyState !== 'complete') {
    expectRequest(window, '');
    doneOn(window, ['load']);
  }
  awaitedLoad = true;
}

function watchFetch() {
  // The browser reports no end for a body that nobody reads and no cache keeps.
  const readAnyway = (response: Response) => {
    const { headers } = response;
    const isUnkept = /no-store/.test(headers.get('cache-control') ?? '');
    if (isUnkept && !/stream|ndjson/.test(headers.get('content-type') ?? '')) {
      response
        .clone()
        .body?.pipeTo(new WritableStream())
        .catch(() => {});
    }
  };
  afterCall(window, 'fetch', ({ result }) => result.then(readAnyway).catch(() => {}));
  mapResult(
    window,
    'fetch',
    asRequest(({ args: [input] }) => absolute(input?.url ?? String(input))),
  );
  for (const reader of ['json', 'text', 'blob', 'arrayBuffer', 'formData'] as const) {
    mapResult(
      Response.prototype,
      reader,
      asRequest(({ self }) => self.url),
    );
  }
  mapResult(ReadableStreamDefaultReader.prototype, 'read', ({ result }) => unlessFrozen(result.finally(noteTask)));
}

function watchXhr() {
  const urls = new WeakMap<XMLHttpRequest, string>();
  afterCall(XMLHttpRequest.prototype, 'open', ({ self, args }) => urls.set(self, absolute(String(args[1]))));
  afterCall(XMLHttpRequest.prototype, 'send', ({ self }) => {
    if (self.readyState === XMLHttpRequest.DONE) return;
    expectRequest(self, urls.get(self) ?? '');
    doneOn(self, ['loadend']);
  });
  aroundConstruct('XMLHttpRequest', (construct, args) => {
    const request = construct(args);
    for (const type of XHR_EVENTS) listen.call(request, type, (event) => isMuted() && event.stopImmediatePropagation());
    return request;
  });
}

function watchLocalWork() {
  const until = (target: EventTarget, events: string[]) => {
    expectWithin(target, LOCAL_WORK_MS);
    doneOn(target, events);
  };
  afterCall(IDBFactory.prototype, 'open', ({ result }) => until(result, ['success', 'error', 'blocked']));
  afterCall(IDBDatabase.prototype, 'transaction', ({ result }) => until(result, ['complete', 'abort']));
  for (const method of ['readAsText', 'readAsDataURL', 'readAsArrayBuffer'] as const) {
    afterCall(FileReader.prototype, method, ({ self }) => until(self, ['loadend']));
  }
  const slowCalls: [owner: object | undefined, methods: string[]][] = [
    [window, ['createImageBitmap']],
    [Blob.prototype, ['text', 'arrayBuffer']],
    [window.WebAssembly, ['compile', 'instantiate', 'compileStreaming', 'instantiateStreaming']],
    [window.SubtleCrypto?.prototype, ['digest', 'decrypt', 'deriveBits', 'deriveKey', 'importKey', 'verify']],
    [window.CacheStorage?.prototype, ['open', 'match']],
    [window.Cache?.prototype, ['match', 'put']],
  ];
  for (const [owner, methods] of slowCalls)
    for (const method of methods) mapResult(owner, method as never, asLocalWork);
}

export function watchPendingWork() {
  watchFetch();
  watchXhr();
  watchLocalWork();
  mapResult(
    HTMLImageElement.prototype,
    'decode',
    asRequest(({ self }) => self.src),
  );
  mapResult(
    FontFace.prototype,
    'load',
    asRequest(() => ''),
  );
  mapResult(
    Object.getPrototypeOf(document.fonts),
    'load',
    asRequest(() => ''),
  );
  afterSet(HTMLImageElement.prototype, 'src', expectElement);
  afterCall(MessagePort.prototype, 'postMessage', noteTask);
  listen.call(window, 'message', noteTask);
}
