/** The page's own words, in the lesson's language. tools/catalogues.py collects them from here. */

type Speaker = { phrases: Record<string, string> };

/** Translates a phrase, and fills its {blanks}. */
export function t(
  { phrases }: Speaker,
  phrase: string,
  blanks: Record<string, unknown> = {},
): string {
  return (phrases[phrase] ?? phrase).replace(/{(\w+)}/g, (_, name) => String(blanks[name]));
}

/** Marks a phrase for the catalogues, where it is translated only later. */
export function msgid(phrase: string): string {
  return phrase;
}
