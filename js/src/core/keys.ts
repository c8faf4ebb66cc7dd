/**
 * The keyboard. Each mode declares its keys, and Help lists them from there.
 * No key reaches the notebook, except the one that saves it and those of the clipboard.
 */

import { isStandalonePage } from "./room";
import { toggleSheet } from "./sheets";
import { find, isChoosing, isDisabled, isTableOnly, reveal, type Ui } from "./ui";
import { msgid } from "./words";

export type Key = {
  /** By names such as "u", "ArrowLeft" and "Ctrl+Shift+z". None if the browser does the work. */
  presses?: Record<string, (event: KeyboardEvent) => void>;
  /** Its row in Help, if it has one just now. */
  listed?: () => [keys: string, does: string] | undefined;
  /** Selectors for where the focus must be, or must not. */
  within?: string;
  outside?: string;
  applies?: () => boolean;
};

const TAKES_TYPING = "input:not([type=checkbox], [type=range]), select, textarea";
/** VS Code on macOS carries these out itself, once they have bubbled up to it. */
const EDITING = ["Ctrl+a", "Ctrl+c", "Ctrl+v", "Ctrl+x"];

export function listedKeys(ui: Ui): [keys: string, does: string][] {
  const everywhereFirst = keys(ui).sort((a, b) => Number(!b.within) - Number(!a.within));
  return everywhereFirst.map((key) => key.listed?.()).filter((row) => row !== undefined);
}

export function onKey(ui: Ui, event: KeyboardEvent): void {
  const names = namesOf(event);
  if (event.key === "Tab" || names.some((name) => EDITING.includes(name))) return;
  event.stopPropagation();
  const target = event.target as HTMLElement;
  if (names.includes("Ctrl+s")) {
    event.preventDefault();
    ui.host.dispatchEvent(new KeyboardEvent("keydown", event));
    return;
  }
  if (isDisabled(ui)) return;
  const isForTheControl = event.altKey || target.matches(TAKES_TYPING) || isChoosing(ui);
  if (event.key !== "Escape" && isForTheControl) return;
  // A held key would go on to pick whichever card takes the focus next.
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  const here = keys(ui).filter(
    ({ within, outside, applies }) =>
      applies?.() !== false &&
      (!within || target.closest(within)) &&
      !(outside && target.closest(outside)),
  );
  const action = names.flatMap((name) => here.flatMap((key) => key.presses?.[name] ?? []))[0];
  if (!action) return;
  event.preventDefault();
  action(event);
}

function keys(ui: Ui): Key[] {
  return [
    ...ui.controller.keys,
    {
      listed: () => ["?", msgid("These keys")],
      presses: { "?": () => showKeys(ui) },
      applies: () => !isTableOnly(ui),
    },
    {
      listed: () => [
        "Tab",
        isStandalonePage()
          ? msgid("To the cards, and on")
          : msgid("In from the cell (after Esc), and out"),
      ],
    },
  ];
}

function showKeys(ui: Ui): void {
  toggleSheet(ui, "help");
  reveal(find(ui, ".giza-keys"));
}

/** The more exact name comes first: Shift counts only where a key is declared with it. */
function namesOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string[] {
  const command = ctrlKey || metaKey ? "Ctrl+" : "";
  const name = key.length === 1 ? key.toLowerCase() : key;
  return shiftKey ? [`${command}Shift+${name}`, command + name] : [command + name];
}
