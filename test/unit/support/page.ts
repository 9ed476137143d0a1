// Stands in for the page and the main process. Import it before anything from renderer/platform, which reads `window`.

/** What the page has asked of the main process, each as its name and then its arguments. */
export const requests = [];

const listeners = new Map();
const listenersOf = (type) => listeners.get(type) ?? listeners.set(type, new Set()).get(type);

globalThis.window = {
  addEventListener: (type, listener) => listenersOf(type).add(listener),
  removeEventListener: (type, listener) => listenersOf(type).delete(listener),
  arcade: {
    async ask(...request) {
      requests.push(request);
      return { value: null, problem: null };
    },
  },
};

export function closePage() {
  for (const listener of listenersOf('beforeunload')) listener();
}

/** Lets every promise that can settle do so. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** Each value that has been sent to be stored as this document. */
export const writesOf = (document) =>
  requests.filter(([name, , which]) => name === 'writeDocument' && which === document).map((request) => request[3]);

beforeEach(() => {
  requests.length = 0;
  listeners.clear();
});
