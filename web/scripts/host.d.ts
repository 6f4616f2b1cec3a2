// What the scripts offer the wasm, as window.kurcala. app/ui/browser is the other side.
interface Host {
  /** The site's address, ending in a slash. */
  readonly root: string;
  /** The page's query, without its "?". The address bar follows it at a safe pace. */
  readonly query: string;
  /** The names are joined by "&". */
  replaceInQuery(names: string, words: string): void;
  showAnswer: typeof import("./boot/form").showAnswer;
  showMark: typeof import("./boot/form").showMark;
  showSetting: typeof import("./boot/form").showSetting;
  readonly store: Store;
  /** Starts the wasm again, in a worker. */
  spawn(): Worker;
  /** Calls a function once `charts` is there. If that cannot load, it marks the widgets as failed instead. */
  withCharts(draw: () => void): void;
  /** Tells the page that embeds this one about a run, given as JSON. */
  changed(run: string): void;
  readonly document: Document;
  /** Only a host page's hidden frame has these: the labs' frames that its wasm serves, and what it offers them. */
  readonly guests?: Host[];
  readonly hub?: Hub;
  /** These arrive with runtime.js and charts.js. */
  keepOffline?: () => Promise<void>;
  run?: (module: WebAssembly.Module) => Promise<void>;
  charts?: typeof import("./chart/page");
  /** numbers.wasm calls this once it has started. */
  answerWith?: (answer: Answerer) => void;
  /** From qr.js: a QR code as SVG, or "" if the text is too long for one. */
  qr?: (text: string) => string;
}

/** Gives a hand-made lab's answer, at its defaults with some words of "name=value". It is empty if there is none. */
type Answerer = (lang: string, lab: string, ...words: string[]) => string[];

/** This site's part of localStorage. No method throws. */
interface Store {
  /** The entries by key, or null if storage is blocked. */
  all(): Record<string, string> | null;
  get(key: string): string | null;
  /** A value of null removes the key. Returns whether it worked. */
  set(key: string, value: string | null): boolean;
}

declare var kurcala: Host;
/** In a SCORM package, this takes the place of localStorage. */
declare var kurcalaStore: Store | undefined;

interface Hub {
  /** The address of its wasm, which tells its release. */
  wasm: string;
  join(host: Host, guest: Guest): Promise<void>;
  make(request: LabRequest): Promise<MadeLab>;
}

/** How a lab's frame hears that the wasm has failed, or that the hidden frame is going. */
interface Guest {
  stopped(): void;
  orphaned(): void;
}

/** Between an embed's frame and embed.js. */
type FrameMessage =
  | { kurcala: "hello"; run?: never }
  | { kurcala: "size"; height: number; title: string; run?: never }
  | { kurcala: "solved"; run: { id: string; lab: string; answer: string } }
  | { kurcala: "change"; run: { params: Record<string, number | number[] | string> } };
type Welcome = { kurcala: "welcome"; request?: LabRequest };
type HostMessage = Welcome | { kurcala: "set"; name: string; value: string | null };

/** hostpage.Page, Request and Reply. A request with no blocks asks for a program of the site, by its name. */
type HostPage = { lang: string; blocks?: object[] };
type LabRequest = HostPage & { name: string; index?: number };
type MadeLab = {
  problem?: string;
  lab?: { Spec: { ID: string; Title: string }; Program: { Shown: { Content: string } } };
  defaults: string;
  output: number;
  commands: string;
};
/** The path of a tag's frame and the index of the block that it stands in for, or why it has none. */
type LabFrame = { path?: string; output?: number; problem?: string };

/** Between embed.js and its hidden frame. A reply comes through the port that was sent with the request. */
type ScanRequest = { kurcala: "scan"; name: "place" | "frame"; request: HostPage };
type ScanReply = { reply?: unknown; error?: string };

/** From app/labs/link, which explains them. */
declare module "go:names" {
  export const aside: string;
  export const settingAttribute: string;
  export const tagAttributes: string[];
}

/** The toolchain's wasm_exec.js, wrapped by build/bundle so that Go sees the global object it is given. */
declare module "go:runtime" {
  interface Go {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  export default function runtime(global: object): new () => Go;
}
