/** A thing's number, and an amount of it. */
type Part = [thing: number, amount: number];
/** A stub is something that the game uses and does not define. */
type Thing = [id: string, title: string, url: string, picture: string, isStub: number];
/** Each slot offers one or more parts. A group, such as a tag, has the entry -1 and one slot. */
type Recipe = [entry: number, slots: Part[][], makes: Part[], tools: number[]];
type CostData = [things: Thing[], recipes: Recipe[]];

/** How one thing is got. */
interface Way {
  /** Missing where the thing is gathered or owned. */
  recipe?: Recipe;
  isOwned?: boolean;
  /** The part that is taken for each slot. */
  parts: Part[];
}

interface Step extends Way {
  thing: number;
  amount: number;
  batches: number;
}

interface Plan {
  /** Each comes before those that it needs. */
  steps: Step[];
  raw: Map<number, number>;
  left: Map<number, number>;
  tools: Set<number>;
}

interface Planner {
  things: Thing[];
  recipesOf(thing: number): Recipe[];
  /** Gives what stands for a recipe in the address. */
  keyOf(thing: number, recipe: Recipe): string;
  plan(thing: number, quantity: number, choices: URLSearchParams): Plan;
}

interface SiteKit {
  planner(data: CostData): Planner;
  /** Picks each thing's usual way, so that none leads in a circle. */
  usualWays(things: Thing[], recipesOf: (thing: number) => Recipe[]): Map<number, Way>;
  showCost(section: HTMLElement, data: CostData): void;
}
