/** What the site's scripts share. The build sets `site`; each script adds its own part. */
interface SiteKit {
  site: {
    hostOrigins: string[];
    previewShards: number;
    languages: Record<string, string>;
    messages: Record<string, string>;
  };
  /** Gives one of the messages under `script.`, with its values filled in. */
  t(key: string, ...values: (string | number)[]): string;
  /** Gives the singular or the plural of a message. */
  count(key: string, number: number): string;
  /** Gives a number as the page's language writes it. */
  number(number: number): string;
  /** The page's language, as a tag that Intl accepts. */
  language: string;
  /** The folder of the page's language, as an absolute URL that ends in a slash. */
  root: string;
  /** The site's own folder, which holds the first language and the theme. */
  top: string;
  /** Runs every enhancer on new content. One that fails is reported and does not stop the rest. */
  runEnhancers(scope: Element): void;
  /** Runs a function once the page has loaded, and again after each refresh in place. */
  enhance(enhancer: (scope: Element) => void): void;
  /** Adds a classic script, once. */
  load(pathFromRoot: string): Promise<void>;
  /** Loads a data script, once, and gives its data. */
  data(pathFromRoot: string): Promise<unknown>;
  element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className?: string,
    text?: string,
  ): HTMLElementTagNameMap[Tag];
  all(selector: string, scope?: ParentNode): HTMLElement[];
  /** Sets attributes, and returns the element. */
  set<Target extends Element>(element: Target, attributes: Record<string, string>): Target;
  /** Listens on the document for events inside any element that matches. */
  on<Type extends keyof DocumentEventMap>(
    type: Type,
    selector: string,
    listener: (element: HTMLElement, event: DocumentEventMap[Type]) => void,
  ): void;
  ring(label: string): HTMLElement;
  toast(text: string): void;
  reason(error: unknown): string;
  /** This site's part of `localStorage`. */
  remembered: SiteStore;
  /** This site's part of `sessionStorage`. */
  session: SiteStore;
  copy(text: string): Promise<boolean>;
  /** Opens the folds and tabs that hide an element. */
  reveal(element: Element): void;
  /** Opens those that hide the words of the search result that led here. */
  revealFound(): void;
  /** Gives the folds in a part of a page the state that they start in. */
  startFolds(scope: ParentNode): void;
  /** Gives the value of `--sw-<name>`. */
  token(name: string): string;
  selectTab(tab: HTMLElement): void;
  readPlace(): Place;
  restorePlace(place: Place): void;
  searchEngine(): Promise<Window["spawniteSearch"]>;

  // These come with `drawing.js`, which loads beside Mermaid.
  /** Gives a diagram as SVG, in the page's scheme. */
  drawDiagram(text: string): Promise<string>;
  themeVariables(): Record<string, unknown>;
  /** Paints layers over a diagram's background, and gives the red, green and blue that result. */
  blend(layers: Layer[]): number[];
  /** Recolours the labels that cannot be read, in a drawing that is laid out. */
  makeLegible(drawing: Element): void;
}

type Layer = [colour: string, opacity: number];

/** Where a reader is in a page. */
interface Place {
  folds: Map<string, boolean>;
  tabs: string[];
  scrolls: ScrollToOptions[];
  focus?: string | null;
}

interface SiteStore {
  get(key: string): string | null;
  set(key: string, value: string | null): void;
}

interface FoundEntry {
  kind: string;
  kindTitle: string;
  name: string;
  title: string;
  description: string;
  url: string;
  tier: number;
}

interface FoundSection {
  url: string;
  title: string;
  heading: string;
  markedHeading: { text: string; hit: boolean }[];
  excerpt: { text: string; hit: boolean }[];
}

interface Found {
  entries: FoundEntry[];
  entryCount: number;
  sections: FoundSection[];
}

/** What the dev server lets a page do. */
interface LiveWiki {
  openFile(path: string): unknown;
  sendToAgent(text: string, entryId: string): Promise<string>;
  world(): Promise<object>;
}

interface WorldRow {
  name: string;
  entity?: string | null;
  children?: WorldRow[];
}

interface WorldSnapshot {
  entities?: Record<string, Record<string, unknown>>;
  tree?: WorldRow[];
}

interface MermaidLibrary {
  initialize(config: object): void;
  render(id: string, text: string): Promise<{ svg: string }>;
}

interface PrismLibrary {
  manual: boolean;
  languages: Record<string, object>;
  highlight(text: string, grammar: object, language: string): string;
}

declare var sw: SiteKit;
declare var mermaid: MermaidLibrary;
declare var Prism: PrismLibrary;

interface Window {
  /** Set before the site's script runs, on the pages of a further language. */
  swLanguage?: { root: string };
  spawniteSearch: {
    query(text: string, options?: { limit?: number; sectionLimit?: number }): Promise<Found>;
    reset(): void;
  };
  spawniteWiki: { root: string; refresh(newDocument: Document): void; live: LiveWiki | null };
}
