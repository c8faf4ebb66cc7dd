// Written by js/generate.py from the Python board. To change it, run `make bundle`.

export type Request =
  | { type: "back_to_puzzle" }
  | { type: "back_to_search" }
  | { type: "chart"; index: number }
  | { type: "check" }
  | { type: "clear" }
  | { type: "close_line" }
  | { type: "close_reason" }
  | { type: "close_statistics" }
  | { type: "copy" }
  | { type: "copy_board" }
  | { type: "daily_deal" }
  | { type: "draw"; hasty?: boolean }
  | { type: "enter"; key: string }
  | { type: "explain"; move?: string | null }
  | { type: "explain_start" }
  | { type: "explain_wandering" }
  | { type: "go_to_deal"; number: string }
  | { type: "hint" }
  | { type: "hint"; cards?: string[] | null }
  | { type: "look"; way: "up" | "down" | "left" | "right" }
  | { type: "look_at"; node: number }
  | { type: "move_cursor"; steps: number }
  | { type: "new_game" }
  | { type: "next_backtrack" }
  | { type: "next_decision" }
  | { type: "no_partner"; cards?: string[] | null }
  | { type: "paste"; text: string }
  | { type: "paste_position"; text: string }
  | { type: "play_position" }
  | { type: "point"; move: string }
  | { type: "reason_by"; steps: number }
  | { type: "reason_to"; step: number }
  | { type: "redeal"; hasty?: boolean }
  | { type: "redo" }
  | { type: "remove"; cards: string[] }
  | { type: "remove"; cards: string[]; ms?: number | null }
  | { type: "reopen_line"; node: number }
  | { type: "reread" }
  | { type: "rescue" }
  | { type: "restart" }
  | { type: "resume"; which: string }
  | { type: "review" }
  | { type: "review_reason" }
  | { type: "save_page"; sender?: string }
  | { type: "save_picture"; sender?: string }
  | { type: "select"; part: "table" | "stock" | "waste"; at: number }
  | { type: "set_aid"; name: string; value: boolean }
  | { type: "set_aim"; value: string | number }
  | { type: "set_dots"; value: boolean }
  | { type: "set_draft"; name: string; value: unknown }
  | { type: "set_level"; value: string }
  | { type: "set_mode"; value: string }
  | { type: "set_name"; value: string }
  | { type: "set_pairing"; value: boolean }
  | { type: "set_peeking"; value: boolean }
  | { type: "set_puzzles"; name: string; value: string }
  | { type: "set_rule"; name: string; value?: unknown }
  | { type: "set_source"; value: string }
  | { type: "show_answer" }
  | { type: "show_statistics" }
  | { type: "solve" }
  | { type: "step_by"; steps: number }
  | { type: "step_to"; step: number }
  | { type: "take_over" }
  | { type: "try_again" }
  | { type: "try_move"; move: string }
  | { type: "turn"; hasty?: boolean }
  | { type: "undo" }
  | { type: "visit"; node: number };

export type TeacherRequest =
  | { type: "download" }
  | { type: "end" }
  | { type: "link_site"; names: string; assignment: Record<string, unknown>; site: string }
  | { type: "print_help" }
  | { type: "print_report" }
  | { type: "print_sheet"; assignment: Record<string, unknown> }
  | { type: "read_list"; names: string }
  | { type: "refresh" }
  | { type: "rename"; name: string; to: string }
  | { type: "save"; names: string; assignment: Record<string, unknown> }
  | { type: "set_language"; name: string; language?: string | null }
  | { type: "share"; address: string }
  | { type: "start"; names: string; assignment: Record<string, unknown>; address: string }
  | { type: "take"; title: string; data?: string | null };

export type View = {
  game: number;
  answered: Record<string, number>;
  is_searching: boolean;
  table: TableView;
  status: StatusView;
  set_aside?: Offer;
  autosave?: AutosaveView;
  embedding?: EmbeddingView;
  heading?: HeadingView;
  ending?: EndingView;
  deal_check?: DealCheckView;
  history?: HistoryView;
  statistics?: StatisticsPanel;
  line_player?: LineView;
  search_viewer?: SearchView;
  way_to_search?: Offer;
  rules_menu?: RulesMenuView;
  dealer?: Field;
  mode_menu?: Field;
  menu_actions?: Offer[];
  aids?: AidsView;
  best_line?: Field;
  own_deal?: OwnDealView;
  downloads?: DownloadsView;
  set_aside_menu?: SetAsideMenuView;
  reason?: ReasonView;
  seen_cards?: SeenCardsView;
  tracker?: TrackerView;
  help?: HelpView;
  record?: RecordView;
  clock?: ClockView;
  speech?: SpeechView;
  learner?: LearnerView;
  levels?: LevelsView;
  dots?: Field;
  game_review?: ReviewView;
  retry?: RetryView;
  verdicts?: VerdictsView;
  chances?: ChancesView;
  move_tree?: MoveTreeView;
  puzzles?: PuzzleView;
  puzzle_dealer?: Field[];
  editor?: EditorView;
  first_move?: Marks;
};

export type Piles = {
  stock: number;
  waste: number;
  face_up: boolean;
  turn: "draw" | "redeal";
  can_turn: boolean;
  pass_count: string;
};

/** `shelf` has the cards that are out of sight, each with where it lies. */
export type SketchView = {
  links: ([string, "pairs" | "may" | "cannot" | "waits", string])[];
  trail: string[];
  tags: [string, string][];
  shelf?: [string, string][] | null;
};

/** Cards to point out on the table, or the stock if there are none. */
export type Marks = {
  cards: string[];
  label: string;
  sketch?: SketchView;
};

/** Each of `cards` is a face-up card, its place and its state. */
export type TableView = {
  cards: ([string, string, "free" | "reachable" | "covered"])[];
  piles?: Piles | null;
  marks?: Marks | null;
  status: "playing" | "won" | "stuck";
  progress: string;
  share: number;
  is_live: boolean;
  can_undo: boolean;
  can_redo: boolean;
};

/** A button that Python puts on the board, and the request that it sends back. */
export type Offer = {
  label: string;
  request: Request;
  primary?: boolean;
};

/** `serial` changes with each message, even one that says the same again. */
export type StatusView = {
  serial: number;
  text: string;
  spoken: string;
  tone: "plain" | "move" | "good" | "retry" | "refusal" | "fault";
  nudged: string[];
  offers: Offer[];
  searching: string;
};

export type AutosaveView = {
  warning: string;
};

export type EmbeddingView = {
  is_bare: boolean;
  is_disabled: boolean;
  marked: string[];
};

export type HeadingView = {
  title: string;
  deal: string;
  score: string;
};

export type EndingView = {
  title: string;
  text: string;
  offers: Offer[];
};

export type DealCheckView = {
  label: string;
  more?: Offer | null;
};

export type HistoryView = {
  warning: string;
};

export type GameStatistics = {
  title: string;
  rows: string[][];
  note: string;
};

export type StatisticsPanel = {
  headings: string[];
  games: GameStatistics[];
  notes: string[];
};

/** `rows` is a window on the line. The note is on the coming move, or on how it ends. */
export type LineView = {
  title: string;
  step: number;
  length: number;
  rows: [number, number, string, string][];
  note: string;
  offers: Offer[];
  shows_pairing: boolean;
  actions: Offer[];
};

/** `path` has an index into `nodes` for each row down to the node on show.

`widths` says how many nodes each row has in the whole tree. */
export type SearchTreeView = {
  nodes: ([number, number, number, number, "frontier" | "expanded" | "dead end" | "exhausted" | "repeat" | "won" | "untried", string, boolean, boolean])[];
  path: number[];
  top: number;
  widths: number[];
  columns: number;
};

/** A cell has its pair's state, and whether the step is about that pair. */
export type PairGrid = {
  rows: string[];
  columns: string[];
  cells: ((["possible" | "taken" | "given up" | "ruled out", boolean])[])[];
};

/** `timeline` samples the whole search: the depth, and whether the position was lost. */
export type SearchView = {
  title: string;
  step: number;
  last: number;
  counts: [string, string][];
  timeline: [number, boolean][];
  tree: SearchTreeView;
  grids: PairGrid[];
  lost: string;
  about_loss: Offer[];
  outcome: string;
  is_cut_short: boolean;
  actions: Offer[];
};

/** A control in the menu: a list to pick from if it has choices, or else a switch. */
export type Field = {
  name: string;
  label: string;
  value: unknown;
  choices?: [unknown, string][] | null;
};

export type RulesMenuView = {
  common: Field[];
  rare: Field[];
};

export type AidsView = {
  switches: Field[];
  marks_partners: boolean;
};

/** `text` is the game as it stands, once it has been copied. */
export type OwnDealView = {
  number: string;
  text: string;
  is_just_copied: boolean;
};

/** Only the view of the widget that asked, `sender`, hands it to the browser. */
export type Download = {
  name: string;
  text: string;
  sender: string;
};

export type DownloadsView = {
  file?: Download | null;
};

export type SetAsideMenuView = {
  games: Offer[];
};

/** Each of `steps` is a sentence, and how many suppositions it lies within. */
export type ReasonView = {
  title: string;
  step: number;
  steps: [string, number][];
  caveat: string;
};

export type SeenPile = {
  name: string;
  cards: string[];
};

export type SeenCardsView = {
  piles: SeenPile[];
  note: string;
};

/** A cell lists the ranks in one part of the table, and whether each card is free. */
export type TrackerRow = {
  fact: string;
  left: string;
  cells: [string, boolean][][];
};

export type TrackerView = {
  headings: string[];
  rows: TrackerRow[];
};

/** Two ten frames: the first has the known counters, and rings are moved in from the second. */
export type Counters = {
  known: number;
  rings: number;
  task: string;
  once_ten: string;
};

export type Asking = {
  card: string;
  question: string;
  words: string;
  picture: string;
  counters?: Counters | null;
};

export type HelpView = {
  asking?: Asking | null;
  family: string[];
  can_help: boolean;
};

export type RecordView = {
  warnings: string[];
};

export type ClockView = {
  is_running: boolean;
};

export type SpeechView = {
  text: string;
};

/** In `stars` each fact goes by one of its cards, or they would be an answer key. */
export type LearnerView = {
  name: string;
  is_name_wanted: boolean;
  stars: [number, number][];
};

export type LevelsView = {
  title: string;
  menu: Field;
};

/** `bars` is a window on the game, which leaves out its `first` moves. */
export type ReviewView = {
  text: string;
  offers: Offer[];
  first: number;
  length: number;
  at?: number | null;
  bars: [number, number, string, string][];
  measure: string;
};

export type RetryView = {
  text: string;
  offers: Offer[];
};

export type JudgedMove = {
  label: string;
  request: Request;
  primary?: boolean;
  effect: "wins" | "loses" | "unknown";
  words: string;
  marks: Marks;
  reason: string;
  why?: Offer | null;
};

export type VerdictsView = {
  text: string;
  moves: JudgedMove[];
  offers: Offer[];
  peeks: boolean;
};

/** Its odds and their interval, as percentages, once there are any. */
export type WeighedMove = {
  label: string;
  request: Request;
  primary?: boolean;
  odds?: [number, number, number] | null;
  is_best: boolean;
  marks: Marks;
};

export type ChancesView = {
  text: string;
  meaning: string;
  moves: WeighedMove[];
};

export type MoveTreeView = {
  first: number;
  current: number;
  line: [number, string, string][];
  branches: Record<string, [number, string, string][]>;
  solver_lines: number[];
};

export type PuzzleView = {
  title: string;
  text: string;
  moves: Offer[];
  offers: Offer[];
  piles: SeenPile[];
};

/** A card is "9H", or "9" if it has no suit, or "" for none. Ranks say how many are left. */
export type EditorView = {
  table: string[];
  piles: (["table" | "stock" | "waste", string, string[]])[];
  cursor: ["table" | "stock" | "waste", number];
  ranks: [string, string, number][];
  placed: string;
  fault: string;
  fields: Field[];
  play: Offer;
  offers: Offer[];
};

/** What every request carries. */
export type Envelope = {
  type: string;
  sender: string;
  id: number;
  game: number;
};

/** A button of the toolbar. It is dimmed while the table lacks what it `needs`. */
export type Tool = {
  label: string;
  request: Request;
  primary?: boolean;
  icon: "plus" | "restart" | "undo" | "redo" | "hint" | "solve";
  needs?: "can_undo" | "can_redo" | null;
};

export type Toolbar = {
  groups: Tool[][];
  options_title?: string | null;
};

/** Each of `rows` is a tip and what it is worth. */
export type Tips = {
  measure: string;
  rows: [string, string][];
};

export type HelpPage = {
  lines: string[];
  pairs: string[];
  tips?: Tips | null;
};

export type Rank = {
  label: string;
  name: string;
  face: string;
  value: number;
  question: string;
  partner?: string | null;
};

export type Suit = {
  name: string;
  symbol: string;
  outline: string;
  ink: string;
};

export type Arrangement = {
  width: number;
  height: number;
  places: Record<string, [number, number]>;
  merit: number;
  is_last_resort: boolean;
};

/** The marks are paths, drawn along the line at its start, middle and end. */
export type Stroke = {
  meaning: string;
  ink: string;
  dashes: string;
  marks: [string, string, string];
};

/** How a sketch is drawn. */
export type Pens = {
  strokes: Record<string, Stroke>;
  on_strip: [number, number];
  on_face: [number, number];
  bow: number;
  shelf: [number, number];
};

/** `phrases` translates the page's own words. */
export type Scenery = {
  features: string[];
  language: string;
  phrases: Record<string, string>;
  toolbar: Toolbar;
  large_print: boolean;
  help: HelpPage;
  card: [number, number];
  ranks: Record<string, Rank>;
  suits: Record<string, Suit>;
  no_suit: Suit;
  back: string;
  arrangements: Arrangement[];
  place_names: Record<string, string>;
  pens: Pens;
};

/** A request for a child's board. Without one, it says who is at the desk, if anyone is.

Each names its child, so that it can be sent again from another page after a reload. */
export type DeskMessage = {
  serial: number;
  child?: string | null;
  request?: Record<string, unknown> | null;
};

/** Each of `names` comes with whether that child is playing already. */
export type DeskView = {
  child?: string | null;
  names: [string, boolean][];
  language: string;
  phrases: Record<string, string>;
  is_over: boolean;
  has_failed: boolean;
};

/** Each is a value and its words. `facts` has those of each target. */
export type Choices = {
  levels: [string, string][];
  facts: [number, number][][];
  languages: [string, string][];
  addresses: [string, string][];
};

export type SavedAssignment = {
  level?: string | null;
  facts: number[][];
  language: string;
  speak: boolean;
  dots: boolean;
};

export type Doing = {
  state: "playing" | "stuck" | "quiet" | "away";
  detail: string;
};

export type Row = {
  name: string;
  is_listed: boolean;
  language?: string | null;
  doing?: Doing | null;
};

/** `code` is an image's address. It is empty if the link is too long for a QR code. */
export type Link = {
  href: string;
  code: string;
};

export type TeacherView = {
  folder: string;
  trouble: string;
  choices: Choices;
  assignment: SavedAssignment;
  learners: Row[];
  address: string;
  link?: Link | null;
  is_shared: boolean;
  site: string;
  site_link?: Link | null;
  in_need: number;
};

export type ListReading = {
  names: string[];
  notes: string[];
};

/** A page to print, or else a file to download. */
export type Parcel = {
  file_name?: string | null;
  text: string;
};

/** To one request, from the view of the widget that `sender` stands for. */
export type Reply = {
  sender: string;
  id: number;
  text: string;
  tone: "good" | "refusal";
  reading?: ListReading | null;
  parcel?: Parcel | null;
};

/** A view for each step; and for a line, another with its whole pairing drawn. */
export type Recording = {
  scenery: Scenery;
  views: unknown[];
  paired_views: unknown[];
  decisions: number[];
};
