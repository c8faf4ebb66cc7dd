/**
 * Copy a text, which may be yet to come from Python. It resolves to whether the browser allowed that.
 * Call it inside the tap, since Safari allows it nowhere else.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === "string" || !window.ClipboardItem) {
      await navigator.clipboard.writeText(typeof text === "string" ? text : await text);
    } else {
      const blob = text.then((it) => new Blob([it], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}
