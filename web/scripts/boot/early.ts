// A lab before the wasm arrives. Its controls write to the address, which the wasm
// will read. Its numbers come from a table that the build made by running the
// model at each stop of the lead control; at any other setting they are blank.
import { address } from "./address";
import { all, on, page, root } from "./page";

type Lab = HTMLFormElement;
type Control = HTMLInputElement | HTMLSelectElement;
/** The sentence, then each metric's raw value and its text. */
type Answer = string[];

const waiting = "[data-lab]:not([data-state=live])";
const stops = new Map<string, Promise<Record<string, Answer>>>();
const originals = new WeakMap<Lab, Answer>();

const nameIn = (lab: Lab, name: string) => (lab.dataset.key ? `${lab.dataset.key}.${name}` : name);
const baseOf = (lab: Lab) => new URLSearchParams(lab.dataset.base);

function stopsOf(lab: Lab): Promise<Record<string, Answer>> {
  const path = lab.dataset.stops;
  if (!path) return Promise.resolve({});
  const inline = document.getElementById(path)?.textContent;
  const read = async () => (inline ? JSON.parse(inline) : (await fetch(root + path)).json());
  const table = stops.get(path) ?? read().catch(() => ({}));
  stops.set(path, table);
  return table;
}

function show(lab: Lab, answer: Answer | undefined): void {
  const sentence = lab.querySelector(".sentence");
  const metrics = all("[data-metric]", lab);
  if (!sentence) return;
  if (!originals.has(lab)) {
    originals.set(lab, [sentence.textContent, ...metrics.flatMap((m) => [m.dataset.value ?? "", m.textContent])]);
  }
  sentence.textContent = answer?.[0] ?? "";
  metrics.forEach((metric, i) => {
    metric.textContent = answer?.[2 * i + 2] ?? "…";
    if (answer) metric.dataset.value = answer[2 * i + 1];
    else delete metric.dataset.value;
  });
}

function fill(control: Control, value: string): void {
  if (control instanceof HTMLInputElement && control.type === "radio") control.checked = control.value === value;
  else if (control.value !== value) control.value = value;
}

/** Brings a waiting lab's controls and numbers into line with the address. */
function follow(lab: Lab): void {
  const query = address.get();
  const given = new Map([...new URLSearchParams(query)].map(([name, value]) => [name.toLowerCase(), value]));
  const moved: [string, string][] = [];
  for (const [name, base] of baseOf(lab)) {
    const value = given.get(nameIn(lab, name)) ?? base;
    if (value !== base) moved.push([name, value]);
    for (const control of all<Control>(`[name="${name}"]`, lab)) fill(control, value);
  }
  lab.toggleAttribute("data-moved", moved.length > 0);
  show(lab, undefined);
  const [first] = moved;
  if (!first) return show(lab, originals.get(lab));
  if (moved.length > 1 || first[0] !== lab.dataset.lead) return;
  void stopsOf(lab).then((table) => {
    if (query === address.get() && Object.hasOwn(table, first[1])) show(lab, table[first[1]]);
  });
}

/** Tells a lab that the address has changed, whether or not it is live. */
export function refresh(lab: Lab, byReader: boolean): void {
  if (lab.matches(waiting)) {
    if (byReader) lab.dataset.touched = "";
    follow(lab);
  } else {
    lab.dispatchEvent(new CustomEvent("address", { detail: byReader }));
  }
}

function set(lab: Lab, name: string, value: string): void {
  address.change(nameIn(lab, name), value === baseOf(lab).get(name) ? null : value);
}

/** A claim, a printed row, a what-if or the way back: each holds a setting, as a query over the lab's defaults. */
function adopt(link: HTMLElement, event: Event): void {
  const lab = link.closest<Lab>("[data-lab]") ?? all<Lab>("[data-lab]").find((l) => l.dataset.key === link.dataset.for);
  if (!lab || (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
  event.preventDefault();
  const setting = new URLSearchParams(link.dataset.setting);
  for (const [name, value] of new URLSearchParams(lab.dataset.defaults)) set(lab, name, setting.get(name) ?? value);
  refresh(lab, true);
  const { top, bottom } = (lab.querySelector("[data-chart]") ?? lab).getBoundingClientRect();
  if (top < 60 || bottom > innerHeight) lab.querySelector(".first-view")?.scrollIntoView({ block: "nearest" });
}

export function wakeLabs(): void {
  // Without scripts the controls stay disabled, since nothing could answer them.
  for (const fieldset of all<HTMLFieldSetElement>("fieldset[data-needs-script]")) fieldset.disabled = false;
  const labs = all<Lab>(waiting);
  if (address.get()) labs.forEach(follow);
  delete page.dataset.query;
  if (labs[0]) void stopsOf(labs[0]);

  on<Control>("input", `${waiting} [name]`, ({ form, name, value }) => {
    if (!form || value === "") return;
    set(form, name, value);
    refresh(form, true);
  });
  on("click", "[data-setting]", adopt);
  on("submit", "[data-widget]", (_, event) => event.preventDefault());

  // Replacing a slider would end its drag, so the wasm waits for a held one.
  on("pointerdown", waiting, (lab) => (lab.dataset.held = ""));
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => setTimeout(() => all("[data-held]").forEach((lab) => delete lab.dataset.held)));
  }
}
