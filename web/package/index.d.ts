// Cells are named as "r1c1". A grid is one line of digits in reading order, with "." for an empty cell.

export interface Cage {
  sum?: number;
  cells: string[];
}

/** A puzzle in the JSON form, as Jaula writes it. */
export interface Puzzle {
  id?: string | number;
  size: number;
  rules?: string[];
  givens?: string;
  cages?: Cage[];
  regions?: string[][];
  extra_regions?: string[][];
  allowed?: { cell: string; digits: string }[];
  clues?: Clue[];
}

/** One use of a further rule, such as a thermometer. */
export interface Clue {
  rule: string;
  cells: string[];
  value?: number;
  digits?: number[];
}

/** A further rule that has clues, as a tool that draws them needs to know it. */
export interface RuleKind {
  name: string;
  title: string;
  shape: "cell" | "edge" | "corner" | "line" | "area" | "twins" | "across" | "diagonal";
  number: "none" | "needed" | "optional" | "digits";
}

/** The JSON form, text in any format, or the bytes of a file, which may be a PNG, JPEG or WebP picture. */
export type Input = Partial<Puzzle> | string | Uint8Array | ArrayBuffer;
export type Kind = "killer" | "hyper" | "hyper-killer" | "greater-than";
export type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Status = "unique" | "several" | "none";
/** How reasoning ends; "partial" is after a time-out. */
export type Outcome = "solved" | "none" | "several" | "stuck" | "partial";
export type Format =
  "text" | "json" | "line" | "ps" | "iss" | "fpuzzles" | "sudokupad" | "solo" | "assignment";

export interface Options {
  /** Rules that the format cannot state, such as "hyper" and "diagonals". */
  rules?: string[];
  /** Of explanations and errors. The default is "en". */
  lang?: "en" | "es";
  /** In seconds. What was found by then is returned, marked as partial. */
  timeout?: number;
  /** How to read a cage list where several readings fit, such as "sum-last,from-0". */
  cages?: string;
}

/** What every result about one puzzle may have. */
export interface About {
  id?: string | number;
  /** On text that was passed over and may matter, or on how a doubtful layout was read. */
  warnings?: string[];
}

export interface Solutions extends About {
  solutions: string[];
  /** Whether there are no others. */
  complete: boolean;
}

export interface Count extends About {
  /** A string, since counts pass 2^53. */
  count: string;
  /** False after a limit or a time-out. */
  exact: boolean;
  /** These three come with a `shard`, for `jaula merge`. */
  shard?: string;
  puzzle?: string;
  split?: string;
}

/** With a 95% interval. The numbers are null if it was stopped too early to tell. */
export interface Estimate extends About {
  estimate: number | null;
  low: number | null;
  high: number | null;
  complete: boolean;
}

export interface Candidates extends About {
  /** For each cell, the digits that it takes in some solution. */
  candidates: string[];
  complete: boolean;
}

export interface Problem {
  kind?: string;
  message: string;
  cells: string[];
  line?: number;
  /** The puzzle with the change that `message` suggests. */
  mended?: Puzzle;
}

export interface Diagnosis extends About {
  /** Null if it was stopped before it could tell. */
  status: Status | null;
  problems: Problem[];
  solutions: string[];
  complete: boolean;
}

export interface Step {
  technique: string;
  title: string;
  level: number;
  text: string;
  place: [cell: string, digit: number][];
  remove: [cell: string, digit: number][];
  iteration?: number;
  highlight?: { cells: string[]; cages: string[][]; houses: string[][] };
  chain?: Step[];
}

/** One idea with its clean-up. The moves take every step once, in order. */
export interface Move {
  title: string;
  text: string;
  /** Indexes into `steps`. */
  steps: number[];
  key: boolean;
}

/** The grid as it stands before a step, or after the last. */
export interface Frame {
  grid: string;
  candidates: string[];
}

export interface Explanation extends About {
  solved: boolean;
  outcome: Outcome;
  grid: string;
  steps: Step[];
  moves: Move[];
  frames: Frame[];
  ending: string;
  cages_left: string[][];
}

export interface Hint extends About {
  mistakes: string[];
  /** The cells whose marks lack the right digit. */
  wrong_marks: string[];
  outcome: Outcome;
  steps: Step[];
  moves: Move[];
  frames: Frame[];
  /** Sentences that give it away little by little. */
  stages: {
    mistakes: string | null;
    place: string | null;
    cells: string[];
    technique: string | null;
    /** What a hint that places no digit takes from the marks. */
    removals: string | null;
    ending: string | null;
  };
}

/** Without a score or a grade if the puzzle has not exactly one solution. */
export interface Difficulty extends About {
  score: number | null;
  grade: Grade | null;
  outcome: Outcome;
  hardest: string | null;
  steps: number | null;
  text: string;
}

/** Something to draw, at 100 units a cell. */
export type Item =
  | { kind: "lines"; segments: number[][]; width: number; dash: number[] | null; tone: string }
  | { kind: "stroke"; points: number[][]; width: number; tone: string }
  | { kind: "area"; rectangles: number[][]; tone: string }
  | { kind: "text"; text: string; x: number; y: number; size: number; align: string; tone: string };

export interface Layout extends About {
  frame: Item[];
  windows: string[];
  /** The windows, and the cells that further rules shade. */
  shaded: string[];
  /** The room that clues take outside the grid: left and above, and right and below. */
  margins: number[];
  /** What each further rule of the puzzle says. */
  rules: string[];
  kinds: RuleKind[];
  /** The further rules of the whole grid. */
  switches: { name: string; title: string; on: boolean }[];
  total: number;
  whole: number;
  uncaged: string[];
  /** The cages that lie in pieces. */
  scattered: string[][];
  /** The houses and cages, in each of which no digit repeats. */
  groups: string[][];
  slips: Problem[];
}

export interface Position extends About {
  clashes: string[];
  solved: boolean;
  candidates: string[];
  sum: number | null;
  /** Set if adding up for `sum` shows that the clues cannot hold, alone or with the entries. */
  contradiction: "clues" | "entries" | null;
  /** Those around the selection. */
  cages: { cells: string[]; sum: number | null; combinations: string[] }[];
  all_cages: Position["cages"];
}

export interface Readings {
  puzzles: Puzzle[];
  warnings: string[];
  /** With `keep_going`: why each of the other puzzles could not be read. */
  errors?: string[];
  /** With `keep_going`: values for the options `rules` and `cages` that may settle a doubt. */
  choices?: { label: string; option: "rules" | "cages"; value: string }[];
}

export interface Recipe extends Omit<Options, "cages"> {
  grade?: Grade;
  size?: number;
  /** The same seed gives the same puzzles, within one version. */
  seed?: number;
  symmetry?: "half-turn" | "quarter-turn" | "mirror" | "diagonal" | "none" | "mixed";
  /** The default is 2. */
  smallest_cage?: number;
  largest_cage?: number;
  /** For a HyperSudoku with exactly so many solutions, from 0 to 2,000. */
  solution_count?: number;
  /** One that the explanation must use, such as "xy-wing". */
  technique?: string;
}

export interface Style extends Options {
  format: "svg" | "png" | "pdf";
  solutions?: boolean;
  title?: string;
  /** Or inches, such as "6x9", or millimetres, such as "148x210mm". */
  paper?: "a4" | "a5" | "letter" | `${number}x${number}${"" | "mm"}`;
  per_page?: 1 | 2 | 4 | 6;
  /** The inside of a bound book, with front matter and a divider for each grade. */
  book?: boolean;
  subtitle?: string;
  author?: string;
  copyright?: string;
  first_number?: number;
  /** A section with each puzzle's opening move and key move. */
  hints?: boolean;
  answers_per_page?: number;
  answer_cages?: boolean;
  large_print?: boolean;
}

/** The request was understood, and cannot be done: a puzzle is unreadable, for example. */
export class PuzzleError extends Error {}

/** Finds up to `limit` solutions. The default, 2, settles uniqueness. */
export function solve(puzzle: Input, options?: Options & { limit?: number }): Promise<Solutions>;
/** Counts the solutions, or with a `shard` such as "3/8", one part of them. */
export function count(puzzle: Input, options?: Options & { limit?: number; shard?: string }): Promise<Count>;
/** Estimates the number of solutions, for a puzzle too open to count. */
export function estimate(puzzle: Input, options?: Options & { seed?: number }): Promise<Estimate>;
/** Finds the digits that each cell takes in some solution. */
export function candidates(puzzle: Input, options?: Options): Promise<Candidates>;
/** Says whether there is one solution and, if not, looks for the causes for `budget` seconds (3). */
export function check(puzzle: Input, options?: Options & { budget?: number }): Promise<Diagnosis>;
/** Solves by deduction, with the reason for every move and step. */
export function explain(
  puzzle: Input,
  options?: Options & { method?: "full" | "cleanup" },
): Promise<Explanation>;
/**
 * Finds the mistakes among the player's `entries` and `marks`, and the way to the next digit or move.
 * `marks` has one field a cell, separated by commas, and empty where a cell is not marked.
 */
export function hint(
  puzzle: Input,
  options?: Options & { entries?: string; marks?: string; next?: "digit" | "move" },
): Promise<Hint>;
/** Rates how hard the puzzle is for a person. */
export function grade(puzzle: Input, options?: Options): Promise<Difficulty>;
/** Makes `count` different puzzles, or as many as there is time for. */
export function generate(
  kind: Kind,
  options: Recipe & { count: number },
): Promise<{ puzzles: Puzzle[]; complete: boolean }>;
/** Where a grid is in a picture. */
export interface Marked {
  /** Four points, each as shares of the picture's width and height. */
  corners: number[][];
  /** The grid's side. The default is 9. */
  size?: number;
}

/** Another reading of the clue in a doubt's cells. It has one of the optional keys, or the last two. */
export interface Rereading {
  label: string;
  given?: number | null;
  sum?: number | null;
  /** Whether the two cells are in one cage. */
  joined?: boolean;
  rule?: string;
  holds?: boolean;
}

export interface Doubt {
  text: string;
  cells: string[];
  choices: Rereading[];
}

export interface Scan {
  puzzle: Puzzle;
  /** Whatever was corrected, left out or is unsure. Without any, the puzzle has one solution. */
  doubts: Doubt[];
  /** A guess at the handwritten digits, as a grid. */
  handwriting: string;
  /** As in `Marked`, clockwise from the corner of r1c1. */
  corners: number[][];
  /** The grid as it was read: a JPEG file in base64, with a `margin` of so many cells. */
  straightened: string;
  margin: number;
}

/** Reads a picture, with all that a person needs to check the reading. */
export function scan(
  picture: Uint8Array | ArrayBuffer,
  options?: Pick<Options, "lang"> & Partial<Marked>,
): Promise<Scan>;
/** Makes a puzzle with one solution. */
export function generate(kind: Kind, options?: Recipe): Promise<Puzzle>;
export function generate(options: Recipe & { kind: Kind }): Promise<Puzzle>;
/** Reads the first `limit` puzzles (100) of a text. */
export function read(
  text: Input,
  options?: Options & { limit?: number; keep_going?: boolean },
): Promise<Readings>;
/** Writes the puzzle in another format. */
export function convert(puzzle: Input, options: Options & { to: Format }): Promise<About & { text: string }>;
/** Draws one puzzle, or a PDF of several, and returns the bytes of the file. */
export function render(puzzles: Input | Input[], options: Style): Promise<Uint8Array<ArrayBuffer>>;
/** Lays out the grid, for a program that draws it itself. */
export function board(puzzle: Input, options?: Options): Promise<Layout>;
/** Says what a player sees at a glance: clashes, candidates, and the `selected` cells' sum and cages. */
export function position(
  puzzle: Input,
  options?: Options & { entries?: string; selected?: string[] },
): Promise<Position>;
