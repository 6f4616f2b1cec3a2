// What a lesson's questions hide and show, from the first frame. app/ui/askview judges and stores the answers.
import { all, on } from "./page";
import { outcomeOf } from "./progress";
import { store } from "./store";
import { isOpen, veilLabs, watchLabs } from "./veil";

const cards = () => all("[data-question]");
const cardOf = (id = "") => document.getElementById(`k-${id}`);
const again = "--again";
const sought = "kurcala sought";

function show(): void {
  for (const text of all("[data-behind]")) text.toggleAttribute("data-shown", isOpen(cardOf(text.dataset.behind)));
  veilLabs();
}

function reopen({ dataset }: HTMLElement): void {
  for (const name of ["outcome", "restored", "seen"]) delete dataset[name];
}

/** The wasm may be a while. It answers the last press when it comes, and a skip need not wait for it. */
function press(form: HTMLElement, event: Event): void {
  event.preventDefault();
  const button = (event as SubmitEvent).submitter?.getAttribute("value") ?? "";
  form.dataset.pressed = button;
  if (button === "again") reopen(form);
  if (button === "skip") form.dataset.outcome = "skipped";
  form.dispatchEvent(new Event("pressed"));
  show();
}

/** The words of a search result that led here. They are kept only until the page has opened. */
function carry(words?: string): string[] {
  try {
    const kept = sessionStorage.getItem(sought);
    sessionStorage.removeItem(sought);
    if (words) sessionStorage.setItem(sought, words);
    return kept?.split("\n") ?? [];
  } catch {
    return []; // blocked
  }
}

/** Shows the hidden text that a link or a search has led to. Its question stays unanswered. */
function arrive(): void {
  // Not :target, which a page that is still being parsed does not have.
  const named = new URLSearchParams(location.hash.replace("#", "id=")).get("id") ?? "";
  const target = document.getElementById(named);
  const retried = named.endsWith(again) && document.getElementById(named.slice(0, -again.length));
  if (retried) {
    reopen(retried);
    history.replaceState(history.state, "", `#${retried.id}`); // a reload must not forget the new answer
  }
  const blocks = all("article :is(h2, h3, h4, h5, h6, [data-behind])");
  const below = blocks.slice(blocks.indexOf(target as HTMLElement) + 1);
  const words = carry();
  const found = below.filter((block, i) => below.slice(0, i + 1).every((own) => own.dataset.behind) && words.some((word) => block.textContent.includes(word)));
  const holder = target?.closest<HTMLElement>("[data-behind]:not([data-shown])");
  for (const text of [holder, ...found]) cardOf(text?.dataset.behind)?.toggleAttribute("data-seen", true);
  show();
  if (retried || holder) (retried || target)?.scrollIntoView();
}

export function wakeQuestions(): void {
  on("click", ".search li a", (link) => {
    carry(all("mark", link).map((mark) => mark.textContent).join("\n"));
    if (cards().length) setTimeout(() => (link as HTMLAnchorElement).pathname === location.pathname && arrive());
  });
  if (!cards().length) return void setTimeout(carry); // reaching the storage would hold up the first frame
  for (const disclosure of all<HTMLDetailsElement>("[data-behind], .ask .answer")) disclosure.open = true; // CSS takes over
  for (const card of all("[data-question]:not([data-homework])")) {
    const outcome = outcomeOf(store.get(`1/answered/${card.dataset.fact}`));
    if (outcome) Object.assign(card.dataset, { outcome, restored: "" });
  }
  on("submit", ".ask", press);
  addEventListener("asked", show);
  addEventListener("hashchange", arrive);
  watchLabs();
  arrive();
}
