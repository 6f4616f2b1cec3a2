// The page's query holds the state of its labs.

// Safari throws past 100 history calls in 10 seconds.
const pause = 250;
// A history call keeps the browser busy for some milliseconds, so the answer is painted first.
const lag = 100;

let query = location.search.slice(1);
let resting = false;

function write(): void {
  const url = new URL(location.href);
  url.search = query;
  resting = url.href !== location.href;
  if (!resting) return;
  setTimeout(write, pause);
  history.replaceState(history.state, "", url);
}

export const address = {
  get: (): string => query,
  set(next: string): void {
    query = next;
    if (!resting) setTimeout(write, lag);
    resting = true;
  },
  /** Changes one name's value, or removes it if the value is null. */
  change(name: string, value: string | null): void {
    const words = query.split("&").filter((word) => word && word.split("=")[0]?.toLowerCase() !== name);
    if (value !== null) words.push(`${name}=${encodeURIComponent(value)}`);
    address.set(words.join("&"));
  },
};

// Going back over a link to a heading brings an older query with it. The labs stay as they are.
addEventListener("popstate", () => address.set(query));
