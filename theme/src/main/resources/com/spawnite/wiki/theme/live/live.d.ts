interface LiveProblem {
  severity: "error" | "warning";
  code: string;
  file: string;
  line: number;
  place: string;
  message: string;
  hint: string;
}

/** The first problems of the latest load, and how many there are in all. */
interface LiveProblems {
  problems: LiveProblem[];
  errors: number;
  warnings: number;
}

interface Window {
  spawniteShowStopped?: () => void;
  spawniteShowProblems?: (report: LiveProblems, openFile: (path: string) => Promise<void>) => void;
}
