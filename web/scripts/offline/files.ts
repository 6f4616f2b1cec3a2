// The site's files, kept by their content. A version of the site is a list of
// paths with hashes, so two versions share what they can and never mix.
declare const self: ServiceWorkerGlobalScope;

/** build/site puts this before the script. `fresh` is set by `kurcala serve`, where the server is the authority. */
declare const site: { files: Record<string, string>; fresh: boolean };

export const { scope } = self.registration;
export const { fresh } = site;
const hashes = new Map(Object.entries(site.files));

// One cache, named for this scope. No other is ever opened.
const open = () => caches.open(`kurcala ${scope}`);
// Chromium keeps compiled code only with an entry whose key is the file's own address.
const keyOf = (path: string) => scope + path + (isAsset(path) ? "" : `?${hashes.get(path)}`);

/** The file that an address below the scope names. */
export const pathOf = (url: string): string => url.replace(/[?#].*/, "").replace(/\/$/, "/index.html").slice(scope.length);

export const has = (path: string): boolean => hashes.has(path);
/** An asset's name holds its hash, so any copy of it is the right one. */
export const isAsset = (path: string): boolean => path.startsWith("assets/");

async function hashOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return [...new Uint8Array(digest, 0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Fetches a file, and keeps it only if it is this version's. */
export async function download(path: string, cache: RequestCache): Promise<{ response: Response; kept: boolean }> {
  let response = await fetch(scope + path, { cache });
  // Some servers redirect index.html to its folder, and a page load refuses a redirected response.
  if (response.redirected) response = new Response(response.body, response);
  // The hash decides and not the status, since a host may give 404.html itself a 404.
  if ((await hashOf(response.clone())) !== hashes.get(path)) return { response, kept: false };
  const kept = await (await open()).put(keyOf(path), response.clone()).then(() => true, () => false); // the disk may be full
  return { response, kept };
}

export async function stored(path: string): Promise<Response | undefined> {
  return (await open()).match(keyOf(path), { ignoreVary: true, ignoreSearch: !has(path) });
}

/** Downloads what is missing, and throws if any of it cannot be had. What did arrive is kept for the next try. */
export async function fill(): Promise<void> {
  const present = new Set((await (await open()).keys()).map((request) => request.url));
  const missing = [...hashes.keys()].filter((path) => !present.has(keyOf(path)));
  const drain = async () => {
    for (let path; (path = missing.shift()); ) {
      // The page has just fetched the assets, so the HTTP cache may have them.
      const kept = (isAsset(path) && (await download(path, "force-cache")).kept) || (await download(path, "reload")).kept;
      if (!kept) throw new Error(`${path} is missing, or is not this version's`);
    }
  };
  await Promise.all(Array.from({ length: 4 }, drain));
}

/** Deletes other versions' files. Their assets can be spared for pages that are still open. */
export async function prune(spareAssets: boolean): Promise<void> {
  const cache = await open();
  const wanted = new Set([...hashes.keys()].map(keyOf));
  const unwanted = (await cache.keys()).filter(({ url }) => !wanted.has(url) && !(spareAssets && isAsset(url.slice(scope.length))));
  await Promise.all(unwanted.map((request) => cache.delete(request, { ignoreVary: true })));
}
