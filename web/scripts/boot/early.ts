// A lab before the wasm arrives. Its controls write to the address, which the wasm
// will read. Its numbers come from tables that the build made by running the
// model at each stop of each control, or else from numbers.wasm.
import { aside } from "go:names";
import { address } from "./address";
import { numbersFirst } from "./download";
import { type Answer, answerOf, type Control, showAnswer, showMark, showSetting } from "./form";
import { among, change, ownValue, paramsOf } from "./names";
import { all, embedded, on, page, root, saved } from "./page";
import { bring, labOf } from "./sheet";

type Lab = HTMLFormElement;
type Setting = URLSearchParams;

const waiting = "[data-lab]:not([data-state=live])";
const stops = new Map<string, Promise<Record<string, Answer>>>();
const otherAnswers = saved ? undefined : page.dataset.answers;
const originals = new WeakMap<Lab, Answer>();

const nameIn = (lab: Lab, name: string) => (lab.dataset.key ? `${lab.dataset.key}.${name}` : name);

/** Takes a lab's parameters from a query where it has them, in their own letter case or else in another, as the wasm will. */
function over(setting: Setting, query: string, nameOf = (name: string) => name): Setting {
  const names = [...setting.keys()];
  const result = new URLSearchParams(setting);
  for (const [given, value] of new URLSearchParams(query)) {
    const found = among(names.map(nameOf), given);
    const name = names.find((own) => nameOf(own) === found);
    if (name) result.set(name, value);
  }
  return result;
}

/** Where the lab opens: at the setting that it was built with, or the one that the page around its frame gave. */
function homeOf(lab: Lab): Setting {
  const base = embedded ? (ownValue(lab, "base") ?? "") : "";
  return over(new URLSearchParams(lab.dataset.base), base.replace(/,(?=[^,]*:)/g, "&").replace(/:/g, "="));
}

export const settingOf = (lab: Lab) => over(homeOf(lab), address.get(), (name) => nameIn(lab, name));
const differences = (setting: Setting, from: Setting) => [...setting].filter(([name, value]) => value !== from.get(name));

export const settingIn = (query: string | undefined, lab: Lab) => over(new URLSearchParams(lab.dataset.defaults), query ?? "");
const ownName = (lab: Lab, name: string) => nameIn(lab, among(paramsOf(lab), name) ? aside + name : name);
export const inChallenge = (lab: Lab): boolean => Boolean(new URLSearchParams(address.get()).get(ownName(lab, "challenge")));
const setOwn = (lab: Lab, name: string, value: string) => address.replace([ownName(lab, name)], value && String(new URLSearchParams([[ownName(lab, name), value]])));

/** The build has checked each claim, so one at this very setting knows the value. */
function markAsClaimed(lab: Lab, setting: Setting): void {
  const name = new URLSearchParams(address.get()).get(ownName(lab, "mark")) ?? "";
  const claims = all("a[data-mark]").filter((link) => link.dataset.mark === name && labOf(link) === lab);
  const known = claims.find((link) => !differences(settingIn(link.dataset.setting, lab), setting).length);
  showMark(lab, name, claims[0]?.dataset.label, known?.textContent);
}

function write(lab: Lab, setting: Setting): void {
  const words = differences(setting, homeOf(lab)).map(([name, value]) => [nameIn(lab, name), value]);
  address.replace([...setting.keys()].map((name) => nameIn(lab, name)), String(new URLSearchParams(words)));
  refresh(lab, true);
}

function answersIn(path?: string): Promise<Record<string, Answer>> {
  if (!path) return Promise.resolve({});
  const inline = document.getElementById(path)?.textContent;
  const read = async () => (inline ? JSON.parse(inline) : (await fetch(root + path)).json());
  const table = stops.get(path) ?? read().catch(() => ({}));
  stops.set(path, table);
  return table;
}

async function answerAt(lab: Lab, setting: Setting, [first = [], second]: string[][]): Promise<Answer> {
  const id = lab.dataset.lab ?? "";
  const words = differences(setting, new URLSearchParams(lab.dataset.defaults)).map((word) => word.join("="));
  const [path, key = ""] = !second && first[0] === lab.dataset.lead ? [lab.dataset.stops, first[1]] : [otherAnswers, `${id}?${words.join("&")}`];
  const listed = !second || all("[data-setting]", lab).some((button) => !differences(settingIn(button.dataset.setting, lab), setting).length);
  const table = listed ? await answersIn(path) : {};
  return (Object.hasOwn(table, key) ? table[key] : (await numbersFirst())?.(page.lang, id, ...words)) ?? [];
}

/** program-client.js listens, on a page that has it. */
const tellPrograms = (lab: Lab | undefined, type: string, detail?: object) => lab?.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));

/** Brings a waiting lab's controls and numbers into line with the address. */
function follow(lab: Lab): void {
  const query = address.get();
  const setting = settingOf(lab);
  const moved = differences(setting, new URLSearchParams(lab.dataset.base));
  const [first] = moved;
  // They correct the lesson that has the lab's own constants.
  for (const notes of all(".notes", lab)) notes.hidden = differences(homeOf(lab), new URLSearchParams(lab.dataset.defaults)).length > 0;
  if (!originals.has(lab)) originals.set(lab, answerOf(lab));
  showSetting(lab, setting);
  lab.toggleAttribute("data-moved", Boolean(first));
  showAnswer(lab, first ? [] : originals.get(lab));
  markAsClaimed(lab, setting);
  tellPrograms(lab, "setting", { setting, moved });
  if (!first || lab.dataset.program) return;
  void answerAt(lab, setting, moved).then((answer) => query === address.get() && answer.length && showAnswer(lab, answer));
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

/** A claim, a printed row, a what-if or the way back: each holds a setting, as a query over the lab's defaults. A preset's is over the reader's. */
function adopt(link: HTMLElement, event: Event): void {
  const lab = link.closest<Lab>("[data-lab]") ?? labOf(link);
  if (!lab || (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
  event.preventDefault();
  if (link.closest(".presets")) return write(lab, over(settingOf(lab), link.dataset.setting ?? ""));
  const { mark = "", label, challenge } = link.dataset;
  setOwn(lab, "mark", mark);
  if (challenge) setOwn(lab, "challenge", challenge);
  showMark(lab, mark, label, link.textContent); // a live lab may answer a frame later
  write(lab, link.matches(`${waiting} .reset`) ? homeOf(lab) : settingIn(link.dataset.setting, lab));
  if (event.type === "click") bring(lab, link, event);
}

/** A plain iframe has only its address to give the setting with. */
function keepAsHome(lab: Lab): void {
  const words = differences(settingOf(lab), homeOf(lab)).map((word) => word.join(":"));
  if (words.length && ownValue(lab, "base") === undefined) change(lab, `${aside}base`, words.join());
}

/** Without scripts the controls stay disabled, since nothing could answer them. */
export function enableLabs(): void {
  for (const fieldset of all<HTMLFieldSetElement>("fieldset[data-needs-script]")) fieldset.disabled = false;
}

export function wakeLabs(): void {
  enableLabs();
  const labs = all<Lab>(waiting);
  const programs = labs.filter((lab) => lab.dataset.program);
  tellPrograms(programs.find((lab) => !lab.closest("details")) ?? programs[0], "waking");
  if (embedded) labs.forEach(keepAsHome);
  if (address.get()) labs.forEach(follow);
  for (const lab of all("details [data-moved]")) lab.closest("details")?.setAttribute("open", "");
  delete page.dataset.query;
  void answersIn(labs[0]?.dataset.stops);
}

export function listenToLabs(): void {
  on("click", `${waiting} summary`, () => void answersIn(otherAnswers));
  on<Control>("input", `${waiting} [data-param] [name]`, ({ form, name, value }) => {
    if (!form || value === "") return;
    const setting = settingOf(form);
    setting.set(name, value);
    write(form, setting);
  });
  for (const type of ["click", "adopt"]) on(type, "[data-setting]", adopt);
  on("submit", "[data-widget]", (_, event) => event.preventDefault());

  // Replacing a slider would end its drag, so the wasm waits for a held one.
  on("pointerdown", waiting, (lab) => (lab.dataset.held = ""));
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => setTimeout(() => all("[data-held]").forEach((lab) => delete lab.dataset.held)));
  }
}
