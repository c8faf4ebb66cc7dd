// Written by js/generate.py from the Python board. To change it, run `make bundle`.

import type { Features } from "./core/feature";
import best_line from "./analyse/best_line";
import chances from "./analyse/chances";
import deal_check from "./analyse/deal_check";
import game_review from "./analyse/game_review";
import hints from "./analyse/hints";
import line_player from "./analyse/line_player";
import move_tree from "./analyse/move_tree";
import puzzle_dealer from "./analyse/puzzle_dealer";
import puzzles from "./analyse/puzzles";
import reason from "./analyse/reason";
import retry from "./analyse/retry";
import search_viewer from "./analyse/search_viewer";
import verdicts from "./analyse/verdicts";
import way_to_search from "./analyse/way_to_search";
import first_move from "./classroom/first_move";
import downloads from "./export/downloads";
import answers from "./learn/answers";
import clock from "./learn/clock";
import dots from "./learn/dots";
import help from "./learn/help";
import learner from "./learn/learner";
import levels from "./learn/levels";
import record from "./learn/record";
import speech from "./learn/speech";
import aids from "./play/aids";
import autosave from "./play/autosave";
import dealer from "./play/dealer";
import editor from "./play/editor";
import embedding from "./play/embedding";
import ending from "./play/ending";
import heading from "./play/heading";
import history from "./play/history";
import menu_actions from "./play/menu_actions";
import mode_menu from "./play/mode_menu";
import own_deal from "./play/own_deal";
import rules_menu from "./play/rules_menu";
import seen_cards from "./play/seen_cards";
import set_aside from "./play/set_aside";
import set_aside_menu from "./play/set_aside_menu";
import statistics from "./play/statistics";
import stock from "./play/stock";
import tracker from "./play/tracker";
import undo from "./play/undo";
import status from "./table/status";
import table from "./table/table";

export const FEATURES: Features = {
  best_line,
  chances,
  deal_check,
  game_review,
  hints,
  line_player,
  move_tree,
  puzzle_dealer,
  puzzles,
  reason,
  retry,
  search_viewer,
  verdicts,
  way_to_search,
  downloads,
  answers,
  clock,
  dots,
  help,
  learner,
  levels,
  record,
  speech,
  aids,
  autosave,
  dealer,
  editor,
  embedding,
  ending,
  heading,
  history,
  menu_actions,
  mode_menu,
  own_deal,
  rules_menu,
  seen_cards,
  set_aside,
  set_aside_menu,
  statistics,
  stock,
  tracker,
  undo,
  status,
  table,
};

export const CLASS_FEATURES: Features = {
  first_move,
  answers,
  clock,
  help,
  learner,
  levels,
  record,
  speech,
  ending,
  stock,
  undo,
  status,
  table,
};

export const PAGE_FEATURES: Features = {
  line_player,
  reason,
  heading,
  status,
  table,
};
