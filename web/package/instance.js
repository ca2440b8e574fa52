// Keeps an instance of the engine's WebAssembly running.

/**
 * The puzzle may be in the request, or beside it as text or data.
 * @typedef {(route: string, request: string, puzzle?: Uint8Array, isData?: boolean) => string | Uint8Array} Call
 * @typedef {{initSync: (from: {module: WebAssembly.Module}) => unknown, call: Call}} Bindings
 */

/** The request was understood, and cannot be done: a puzzle is unreadable, for example. */
export class PuzzleError extends Error {
  name = "PuzzleError";
}

/**
 * Loads once, and again only after a failure.
 * @template T
 * @param {() => Promise<T>} load
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/**
 * From bytes and not from a stream, which would need the host to know the file's media type.
 * @param {URL} url
 */
export async function compile(url) {
  if (url.protocol === "file:") {
    const files = "node:fs/promises";
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
    return WebAssembly.compile(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {() => Bindings} bind What the build writes beside the module.
 * @param {WebAssembly.Module} module
 * @returns {Call} It throws a `PuzzleError` for a refusal.
 */
export function start(bind, module) {
  /** @type {Bindings | undefined} */
  let instance;
  return (route, request, puzzle, isData) => {
    try {
      if (!instance) (instance = bind()).initSync({ module });
      return instance.call(route, request, puzzle, isData);
    } catch (cause) {
      if (typeof cause === "string") throw new PuzzleError(cause);
      // A panic leaves the instance's memory in any state.
      instance = undefined;
      throw new Error("the call failed; this is a fault in Jaula, or it ran out of memory", { cause });
    }
  };
}
