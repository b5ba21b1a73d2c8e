// What the engine's results have beyond the fields in site.d.ts.

interface FoundEntry {
  /** Whether it matches only with a typo. */
  guess: boolean;
}

interface FoundSection {
  guess: boolean;
  /** Whether it stands for a page whose name matches better than any entry's. */
  leads: boolean;
}

interface Found {
  sectionCount: number;
  /** The entries and the sections, in the order that a reader sees. */
  results: (FoundEntry | FoundSection)[];
}
