// Written by js/generate.py from the Python board. To change it, run `make bundle`.

export const SLICE_TRAITS = {
  "game": "_slice_game",
  "answered": "_slice_answered",
  "is_searching": "_slice_is_searching",
  "heading": "_slice_heading",
  "deal_check": "_slice_deal_check",
  "ending": "_slice_ending",
  "removals": "_slice_removals",
  "warnings": "_slice_warnings",
  "way_back": "_slice_way_back",
  "way_to_search": "_slice_way_to_search",
  "download": "_slice_download",
  "clock": "_slice_clock",
  "first_move": "_slice_first_move",
  "chooser": "_slice_chooser",
  "calendar": "_slice_calendar",
  "rules_menu": "_slice_rules_menu",
  "puzzle_menu": "_slice_puzzle_menu",
  "aids": "_slice_aids",
  "own_deal": "_slice_own_deal",
  "game_list": "_slice_game_list",
  "statistics": "_slice_statistics",
  "seen_cards": "_slice_seen_cards",
  "tracker": "_slice_tracker",
  "line_player": "_slice_line_player",
  "aim": "_slice_aim",
  "card_entry": "_slice_card_entry",
  "next_move": "_slice_next_move",
  "search_viewer": "_slice_search_viewer",
  "search_trees": "_slice_search_trees",
  "search_details": "_slice_search_details",
  "search_marks": "_slice_search_marks",
  "reason": "_slice_reason",
  "retry": "_slice_retry",
  "game_review": "_slice_game_review",
  "verdicts": "_slice_verdicts",
  "chances": "_slice_chances",
  "move_tree": "_slice_move_tree",
  "puzzle": "_slice_puzzle",
  "editor": "_slice_editor",
  "check": "_slice_check",
  "own_pyramid": "_slice_own_pyramid",
  "help": "_slice_help",
  "learner": "_slice_learner",
  "levels": "_slice_levels",
  "dots": "_slice_dots",
  "speech": "_slice_speech",
  "layout": "_slice_layout",
  "table": "_slice_table",
  "status": "_slice_status",
  "embedding": "_slice_embedding"
} as const;

export type Request =
  | { type: "aim_for_points"; target: string; now: string } // Solve.aim_for_points
  | { type: "answer"; question: string; value?: number | null; ms?: number | null } // Check.answer
  | { type: "back_to_choice" } // Retry.back_to_choice
  | { type: "back_to_puzzle" } // PuzzlePanel.back_to_puzzle
  | { type: "back_to_search" } // WatchedSearches.back_to_search
  | { type: "bring_back" } // GameList.bring_back
  | { type: "cancel_card" } // CardEntry.cancel_card
  | { type: "chart"; index: number } // GameReview.chart
  | { type: "check" } // Solve.check
  | { type: "choose_game"; name: string } // Chooser.choose_game
  | { type: "clear" } // Editor.clear
  | { type: "close_line" } // LinePlayer.close_line
  | { type: "close_reason" } // Reason.close_reason
  | { type: "close_seen_cards" } // Aids.close_seen_cards
  | { type: "close_statistics" } // Statistics.close_statistics
  | { type: "copy"; peek?: boolean; link_to?: string } // OwnDeal.copy
  | { type: "copy_board" } // Editor.copy_board
  | { type: "correct_card"; slot?: number | null } // CardEntry.correct_card
  | { type: "daily_deal"; date?: string | null } // Calendar.daily_deal
  | { type: "discard"; which: string } // GameList.discard
  | { type: "draw"; hasty?: boolean } // Moves.draw
  | { type: "enter"; key: string } // Editor.enter
  | { type: "explain"; move?: string | null } // Reason.explain
  | { type: "explain_loss" } // SearchViewer.explain_loss
  | { type: "explain_start"; peek?: boolean } // Reason.explain_start
  | { type: "follow"; search: number } // SearchViewer.follow
  | { type: "go_to_deal"; number: string } // OwnDeal.go_to_deal
  | { type: "hint"; cards?: string[] | null } // Question.hint
  | { type: "hint"; peek?: boolean } // Hints.hint
  | { type: "keep_time" } // GameController.keep_time
  | { type: "look"; way: "up" | "down" | "left" | "right" } // SearchViewer.look
  | { type: "look_at"; search: number; node: number } // SearchViewer.look_at
  | { type: "move_cursor"; steps: number } // Editor.move_cursor
  | { type: "name_card"; key: string } // CardEntry.name_card
  | { type: "new_game" } // LessonController.new_game, PlayableController.new_game
  | { type: "next_backtrack" } // SearchViewer.next_backtrack
  | { type: "next_decision" } // LinePlayer.next_decision
  | { type: "next_question" } // Check.next_question
  | { type: "no_partner"; cards?: string[] | null } // Answers.no_partner
  | { type: "paste"; text: string } // OwnDeal.paste
  | { type: "paste_position"; text: string } // Editor.paste_position
  | { type: "peek" } // Aids.peek
  | { type: "play_position"; pass_number?: number | null; is_whole?: boolean } // Editor.play_position
  | { type: "point"; move: string } // Verdicts.point
  | { type: "practise"; trap: string } // Statistics.practise
  | { type: "reason_by"; steps: number } // Reason.reason_by
  | { type: "reason_to"; step: number } // Reason.reason_to
  | { type: "redeal"; hasty?: boolean } // Moves.redeal
  | { type: "redo" } // PlayableController.redo
  | { type: "remove"; cards: string[] } // Moves.remove
  | { type: "remove"; cards: string[]; ms?: number | null } // Answers.remove
  | { type: "reopen_line"; node: number } // MoveTree.reopen_line
  | { type: "reread" } // OwnDeal.reread
  | { type: "rescue" } // Rescue.rescue
  | { type: "restart" } // PlayableController.restart
  | { type: "resume"; which: string } // GameList.resume
  | { type: "review" } // PlayController.review
  | { type: "review"; peek?: boolean } // GameReview.review
  | { type: "review_reason" } // GameReview.review_reason
  | { type: "save_page"; sender?: string } // Downloads.save_page
  | { type: "save_picture"; sender?: string } // Downloads.save_picture
  | { type: "select"; part: "table" | "stock" | "waste" | "gone"; at: number } // Editor.select
  | { type: "set_aid"; name: string; value: boolean } // Aids.set_aid
  | { type: "set_aim"; name: string; value: string | number } // Solve.set_aim
  | { type: "set_choice"; name: string; value: string } // Chooser.set_choice
  | { type: "set_dots"; value: boolean } // LearnController.set_dots
  | { type: "set_draft"; name: string; value: unknown } // Editor.set_draft
  | { type: "set_level"; value: string } // Levels.set_level
  | { type: "set_mode"; value: string } // Chooser.set_mode
  | { type: "set_name"; value: string } // LearnController.set_name
  | { type: "set_pairing"; value: boolean } // LinePlayer.set_pairing
  | { type: "set_puzzles"; name: string; value: string } // PuzzleController.set_puzzles
  | { type: "set_rule"; name: string; value?: unknown } // RulesMenu.set_rule
  | { type: "show_answer" } // PuzzlePanel.show_answer, Retry.show_answer
  | { type: "show_calendar"; date?: string | null } // Calendar.show_calendar
  | { type: "show_overestimate" } // SearchViewer.show_overestimate
  | { type: "show_pyramid"; value: boolean } // OwnPyramid.show_pyramid
  | { type: "show_statistics" } // Statistics.show_statistics
  | { type: "solve"; peek?: boolean } // Solve.solve
  | { type: "step_by"; steps: number } // LinePlayer.step_by
  | { type: "step_to"; step: number } // LinePlayer.step_to
  | { type: "step_up"; grade: string } // Ending.step_up
  | { type: "stop_trying" } // Retry.stop_trying
  | { type: "take_over" } // LinePlayer.take_over
  | { type: "try_again" } // GameReview.try_again
  | { type: "try_move"; move: string } // PuzzlePanel.try_move
  | { type: "turn"; hasty?: boolean } // Moves.turn
  | { type: "undo" } // Editor.undo, PlayableController.undo
  | { type: "visit"; node: number } // MoveTree.visit
  | { type: "zoom_to"; search: number; left: number; right: number; top: number; bottom: number } // SearchViewer.zoom_to
;

export type TeacherRequest =
  | { type: "add_class"; name: string } // Teacher.add_class
  | { type: "download" } // Teacher.download
  | { type: "end" } // Teacher.end
  | { type: "erase"; learner: string } // ChildrenPanel.erase
  | { type: "link_site"; draft?: ListDraft | null; assignment: Record<string, unknown>; site: string } // Teacher.link_site
  | { type: "merge"; learner: string; into: string } // ChildrenPanel.merge
  | { type: "move_turn"; learner: string; turn: string; to: string } // ChildrenPanel.move_turn
  | { type: "open_class"; folder: string } // Teacher.open_class
  | { type: "print_for_families"; learner?: string | null } // Teacher.print_for_families
  | { type: "print_help" } // Teacher.print_help
  | { type: "print_report" } // Teacher.print_report
  | { type: "print_sheet"; assignment: Record<string, unknown> } // Teacher.print_sheet
  | { type: "read_list"; draft: ListDraft } // Teacher.read_list
  | { type: "read_list_file"; title: string; data?: string | null } // Teacher.read_list_file
  | { type: "refresh" } // Teacher.refresh
  | { type: "remove"; learner: string } // ChildrenPanel.remove
  | { type: "rename"; child: string; to: string } // ChildrenPanel.rename
  | { type: "rename_class"; name: string } // Teacher.rename_class
  | { type: "save"; draft?: ListDraft | null; assignment: Record<string, unknown> } // Teacher.save
  | { type: "set_language"; child: string; language?: string | null } // ChildrenPanel.set_language
  | { type: "set_level"; child: string; level?: string | null } // ChildrenPanel.set_level
  | { type: "share"; address: string } // Teacher.share
  | { type: "start"; draft?: ListDraft | null; assignment: Record<string, unknown>; address: string } // Teacher.start
  | { type: "take"; title: string; data?: string | null } // Teacher.take
  | { type: "undo"; kind: "rename" | "merge" | "remove" | "move"; subject: string } // ChildrenPanel.undo
  | { type: "use_list"; draft: ListDraft } // Teacher.use_list
;

/** Where the names are. Without a `surname` column, `given` holds the whole name. */
export type Columns = {
  given: number;
  surname?: number | null;
  is_surname_first: boolean;
  preferred?: number | null;
};

/** The pasted text, and what she has changed in the proposal. The dicts are by row number. */
export type ListDraft = {
  text: string;
  is_flat?: boolean | null;
  columns?: Columns | null;
  ticks: Record<string, boolean>;
  names: Record<string, string>;
  answers: Record<string, string>;
  new_class?: string | null;
};

export type HeadingView = {
  title: string;
  deal: string;
  score: string;
};

/** A button that Python puts on the board, and the request that it sends back. */
export type Offer = {
  label: string;
  request: Request;
  primary?: boolean;
};

export type DealCheckView = {
  label: string;
  more?: Offer | null;
};

/** Each of `facts` is a name and a value. `result` is a line of text to share. */
export type EndingView = {
  title: string;
  text: string;
  offers: Offer[];
  facts?: [string, string][];
  result?: string;
};

/** A file for the browser to save. Only the page that asked for it, `sender`, does so. */
export type Download = {
  name: string;
  text: string;
  sender: string;
};

/** The playing time that Python has heard of. The page adds what has passed since. */
export type ClockView = {
  played_ms: number;
  is_running: boolean;
};

/** `shelf` has the cards that are out of sight, each with where it lies. */
export type SketchView = {
  links: ([string, "pairs" | "may" | "cannot" | "waits" | "played" | "better" | "saved", string])[];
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

/** `picture` names one of the scenery's thumbnails. */
export type Tile = {
  label: string;
  request: Request;
  primary?: boolean;
  note: string;
  picture: string;
};

/** A control in the menu: a list to pick from if it has choices, or else a switch. */
export type Field = {
  name: string;
  label: string;
  value: unknown;
  choices?: [unknown, string][] | null;
};

/** Changing one of `choices` deals nothing. It counts from the next new game. */
export type ChooserView = {
  tiles: Tile[];
  choices: Field[];
  day: number;
};

export type CalendarDay = {
  label: string;
  request: Request;
  primary?: boolean;
  state: "won" | "late" | "open" | "future";
  is_today: boolean;
};

/** `first_weekday` is that of the month's first day, with 0 for Monday. */
export type CalendarView = {
  title: string;
  first_weekday: number;
  days: CalendarDay[];
  earlier?: Offer | null;
  later?: Offer | null;
  note: string;
};

export type AidsView = {
  switches: Field[];
  marks_partners: boolean;
  has_sounds: boolean;
};

/** `text` is the game as it stands, once it has been copied. */
export type OwnDealView = {
  number: string;
  text: string;
};

/** Its own request resumes it. */
export type ListedGame = {
  label: string;
  request: Request;
  primary?: boolean;
  discard: Offer;
  is_finished: boolean;
};

/** Each of `rows` is a kind of trap, how many games it lost, and the way to its puzzles. */
export type TrapsView = {
  rows: [string, number, Offer][];
  note: string;
};

export type GameStatistics = {
  title: string;
  rows: string[][];
  note: string;
};

export type StatisticsPanel = {
  traps?: TrapsView | null;
  headings: string[];
  games: GameStatistics[];
  notes: string[];
};

export type SeenPile = {
  name: string;
  cards: string[];
};

export type SeenCardsView = {
  piles: SeenPile[];
  note: string;
  close?: Offer | null;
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

/** `rows` is a window on the line. The note is on the coming move, or on how it ends.

Each of `plan` is some words, and any step that they link to. */
export type LineView = {
  title: string;
  step: number;
  length: number;
  counter: string;
  plan: ([string, number | null])[];
  rows: [number, number, string, string, string][];
  note: string;
  offers: Offer[];
  shows_pairing: boolean;
  actions: Offer[];
};

/** For points, `points` has the score to reach and the score now, as the player typed them.

It `is_first` in the panel under Microsoft's rules, where challenges are common. */
export type AimView = {
  is_first: boolean;
  fields: Field[];
  points?: [string, string] | null;
};

/** While there is a `question`, `ranks` has each answer's key, label and count.

`stock` and the `rows` of the pyramid have the cards that can be corrected, each with its slot. */
export type CardEntryView = {
  question: string;
  ranks: [string, string, number][];
  cancel?: Offer | null;
  stock: [string, number][];
  rows: [string, number][][];
  correcting?: number | null;
  note: string;
};

export type NextMoveView = {
  text: string;
  why: string;
  marks?: Marks | null;
  play?: Offer | null;
  why_lost?: Offer | null;
};

/** How far one search has got. `path` leads to `node`. The `outcome` comes once it has ended. */
export type SearchPlace = {
  node: number;
  path: [number, number][];
  counts: [string, string][];
  outcome: string;
  is_cut_short: boolean;
};

/** A cell has its pair's state, and whether the step is about that pair. */
export type PairGrid = {
  rows: string[];
  columns: string[];
  cells: ((["possible" | "taken" | "given up" | "ruled out", boolean])[])[];
};

/** Of the node on the table: g, h, f and the true cost, each with its name. */
export type CostsView = {
  figures: [string, string][];
  is_too_high: boolean;
};

export type Remark = {
  text: string;
  offers: Offer[];
};

/** The table shows the search whose index is `followed`. */
export type SearchView = {
  title: string;
  step: number;
  last: number;
  followed: number;
  places: SearchPlace[];
  grids: PairGrid[];
  costs?: CostsView | null;
  remarks: Remark[];
  actions: Offer[];
};

/** The nodes of an `area`, as its left, right, top and bottom. Each list has an entry a node.

A node is in the frontier from the step `created` until the step `settled`. Then it is what its
letter in `kinds` says: expanded, a repeat, a win, or still in the frontier. */
export type TreeMap = {
  serial: number;
  area: [number, number, number, number];
  row_step: number;
  nodes: number[];
  xs: number[];
  depths: number[];
  parent_offsets: number[];
  created: number[];
  settled: number[];
  kinds: string;
  moves: number[];
  move_labels: string[];
};

/** `size` counts the whole tree. A saved page can put only its `picks` on the table. */
export type SearchTreeView = {
  name: string;
  size: number;
  last: number;
  overview: TreeMap;
  win: [number, number][];
  picks?: number[] | null;
};

/** For the first nodes of the map with this `serial`: "1" if it is lost, and g + h. */
export type TreeMarks = {
  serial: number;
  lost: string;
  sums: string[];
};

/** The frames from `first` on can be stepped through. `steps` has them, but for the summary.

Playing on runs by itself up to the frame `jam`. */
export type ReasonView = {
  title: string;
  summary: string;
  tip: string;
  at: number;
  first: number;
  steps: [string, string, number][];
  jam?: number | null;
  offers: Offer[];
  ties: ("pairs" | "may" | "cannot" | "waits" | "played" | "better" | "saved")[];
  caveat: string;
};

export type RetryView = {
  text: string;
  offers: Offer[];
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
  offers: Offer[];
};

/** A run of draws is one entry of `line`, with the index of its last node. */
export type MoveTreeView = {
  numbers: string[];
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

/** A card is "9H", "9", "??" or "" for none. Ranks say how many are left. */
export type EditorView = {
  table: string[];
  piles: (["table" | "stock" | "waste" | "gone", string, string[]])[];
  cursor: ["table" | "stock" | "waste" | "gone", number];
  is_inserting: boolean;
  ranks: [string, string, number][];
  pile_keys: Offer[];
  placed: string;
  reading: string;
  fields: Field[];
  play: Offer;
  offers: Offer[];
};

export type Solution = {
  picture: string;
  facts: string[];
};

/** `solution` is there only after a miss. */
export type CheckView = {
  question: string;
  done: number;
  left: number;
  largest: number;
  solution?: Solution | null;
};

export type PyramidView = {
  title: string;
  is_finish: boolean;
  picture: string;
  description: string;
  way_on: Offer;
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

/** In `stars` each fact goes by one of its cards, or they would be an answer key. */
export type LearnerView = {
  name: string;
  is_name_wanted: boolean;
  stars: [number, number][];
  most_stars: number;
  day_done?: number | null;
};

export type LevelsView = {
  title: string;
  menu: Field;
};

export type Piles = {
  stock: number;
  waste: number;
  face_up: boolean;
  is_top_unknown: boolean;
  turn: "draw" | "redeal";
  can_turn: boolean;
  pass_count: string;
};

/** `states` has a letter for each card of the view's `layout`: free, reachable, covered or gone.

`pile_cards` has the face-up card of the stock and of the waste, each with its pile. */
export type TableView = {
  states: string;
  pile_cards: [string, string][];
  piles?: Piles | null;
  marks?: Marks | null;
  status: "playing" | "won" | "stuck";
  progress: string;
  share: number;
  is_live: boolean;
  can_undo: boolean;
  can_redo: boolean;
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

export type EmbeddingView = {
  is_bare: boolean;
  is_disabled: boolean;
  marked: string[];
};

export type View = {
  game: number;
  answered: Record<string, number>;
  is_searching: boolean;
  heading?: HeadingView;
  deal_check?: DealCheckView;
  ending?: EndingView | null;
  removals?: string[];
  warnings?: string[] | null;
  way_back?: Offer | null;
  way_to_search?: Offer | null;
  download?: Download | null;
  clock?: ClockView | null;
  first_move?: Marks | null;
  chooser?: ChooserView | null;
  calendar?: CalendarView | null;
  rules_menu?: Field[];
  puzzle_menu?: Field[];
  aids?: AidsView;
  own_deal?: OwnDealView;
  game_list?: ListedGame[] | null;
  statistics?: StatisticsPanel | null;
  seen_cards?: SeenCardsView | null;
  tracker?: TrackerView | null;
  line_player?: LineView | null;
  aim?: AimView | null;
  card_entry?: CardEntryView | null;
  next_move?: NextMoveView | null;
  search_viewer?: SearchView | null;
  search_trees?: SearchTreeView[] | null;
  search_details?: (TreeMap | null)[] | null;
  search_marks?: TreeMarks[] | null;
  reason?: ReasonView | null;
  retry?: RetryView | null;
  game_review?: ReviewView | null;
  verdicts?: VerdictsView | null;
  chances?: ChancesView | null;
  move_tree?: MoveTreeView | null;
  puzzle?: PuzzleView;
  editor?: EditorView;
  check?: CheckView | null;
  own_pyramid?: PyramidView | null;
  help?: HelpView;
  learner?: LearnerView;
  levels?: LevelsView;
  dots?: Field;
  speech?: string | null;
  layout: string[];
  table: TableView;
  status: StatusView;
  embedding?: EmbeddingView | null;
};

/** What every request carries. `played_ms` is the playing time since the page's last one. */
export type Envelope = {
  type: string;
  sender: string;
  id: number;
  game: number;
  played_ms?: number | null;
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

/** Each of `piles` has its ranks from the bottom to the top. */
export type TrapHelp = {
  name: string;
  text: string;
  piles: string[][];
  example: string;
};

export type HelpPage = {
  lines: string[];
  pairs: string[];
  tips?: string[];
  traps?: TrapHelp[];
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
  mode: string;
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
  thumbnails: Record<string, string>;
  arrangements: Arrangement[];
  place_names: Record<string, string>;
  pens: Pens;
};

/** A request for a child's board. It says enough to be sent again on any later day. */
export type Letter = {
  request: Record<string, unknown>;
  ticket: string;
  after_ms: number;
};

/** Without a letter, it says who is at the desk, if anyone is.

`claim` is "tap" for a name just tapped, and "insist" to take it from another tablet.
At home, "add" makes `child` a name that has just been typed. */
export type DeskMessage = {
  serial: number;
  tablet: string;
  child?: string | null;
  letter?: Letter | null;
  claim?: "tap" | "insist" | "add" | null;
};

export type Name = {
  id: string;
  name: string;
  is_playing: boolean;
};

export type DeskView = {
  class_key: string;
  child?: string | null;
  names: Name[];
  language: string;
  phrases: Record<string, string>;
  speaks: boolean;
  is_at_home: boolean;
  is_over: boolean;
  has_failed: boolean;
  is_too_fast: boolean;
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
  check: boolean;
  fluent_seconds: number;
};

export type Doing = {
  state: "playing" | "stuck" | "quiet" | "away";
  detail: string;
};

/** A learner. One who is not listed has only records, as from a name typed on a board. */
export type Row = {
  id: string;
  name: string;
  kind: "listed" | "unlisted" | "nobody";
  language?: string | null;
  level?: string | null;
  doing?: Doing | null;
};

export type Undoable = {
  kind: "rename" | "merge" | "remove" | "move";
  subject: string;
  label: string;
  text: string;
};

/** `code` is an image's address. It is empty if the link is too long for a QR code. */
export type Link = {
  href: string;
  code: string;
};

/** `classes` has each class's folder and name. A "lost" link is at an address that has gone. */
export type TeacherView = {
  folder: string;
  classes: [string, string][];
  class_name: string;
  is_at_home: boolean;
  is_reading: boolean;
  trouble: string;
  choices: Choices;
  assignment: SavedAssignment;
  learners: Row[];
  changes: Undoable[];
  address: string;
  link?: Link | null;
  reach: "this computer" | "shared" | "lost";
  site: string;
  site_link?: Link | null;
  in_need: number;
};

export type PastedRow = {
  cells: string[];
  is_ticked: boolean;
  name: string;
};

export type WhoQuestion = {
  row: number;
  name: string;
  choices: [string, string][];
};

/** `table` is empty for plain lines of names. */
export type ListReading = {
  table: PastedRow[];
  is_flat: boolean;
  columns: Columns;
  names: string[];
  numbered: string[];
  stay: string[];
  join: string[];
  leave: string[];
  questions: WhoQuestion[];
  looks_like_another: boolean;
  new_class: string;
  is_proposal: boolean;
};

/** A page to print, or else a file to download, in base 64. */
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
  pasted?: string | null;
  parcel?: Parcel | null;
};

/** The slices that a mode's controller supplies. One that is left out or None is not drawn. */
export type Panels = {
  heading?: HeadingView;
  deal_check?: DealCheckView;
  ending?: EndingView | null;
  removals?: string[];
  warnings?: string[] | null;
  way_back?: Offer | null;
  way_to_search?: Offer | null;
  download?: Download | null;
  clock?: ClockView | null;
  first_move?: Marks | null;
  chooser?: ChooserView | null;
  calendar?: CalendarView | null;
  rules_menu?: Field[];
  puzzle_menu?: Field[];
  aids?: AidsView;
  own_deal?: OwnDealView;
  game_list?: ListedGame[] | null;
  statistics?: StatisticsPanel | null;
  seen_cards?: SeenCardsView | null;
  tracker?: TrackerView | null;
  line_player?: LineView | null;
  aim?: AimView | null;
  card_entry?: CardEntryView | null;
  next_move?: NextMoveView | null;
  search_viewer?: SearchView | null;
  search_trees?: SearchTreeView[] | null;
  search_details?: (TreeMap | null)[] | null;
  search_marks?: TreeMarks[] | null;
  reason?: ReasonView | null;
  retry?: RetryView | null;
  game_review?: ReviewView | null;
  verdicts?: VerdictsView | null;
  chances?: ChancesView | null;
  move_tree?: MoveTreeView | null;
  puzzle?: PuzzleView;
  editor?: EditorView;
  check?: CheckView | null;
  own_pyramid?: PyramidView | null;
  help?: HelpView;
  learner?: LearnerView;
  levels?: LevelsView;
  dots?: Field;
  speech?: string | null;
};

/** Each of `variants` has a view for each of `steps`, and its own `stops` to skip to.

A line's second variant has its whole pairing drawn, and searches have one each. */
export type Recording = {
  scenery: Scenery;
  shared: Panels;
  variants: View[][];
  steps: number[];
  stops: number[][];
  first_number: number;
};
