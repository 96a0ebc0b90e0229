// Text that comes in from the user, and text that goes out to them.

import { Refusal } from "../engine/engine";
import type { List } from "../engine/jobs";
import type { SavedText } from "../storage";
import { button, element } from "./dom";

/** A browser lays out longer text too slowly. Copying and downloading take all of it. */
const SHOWN_CHARACTERS = 20_000;

/** How long a button says that it has copied. */
const COPIED_MILLISECONDS = 2000;

export function download(fileName: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href: address, download: fileName }).click();
  URL.revokeObjectURL(address);
}

export function chooseFile(onChosen: (file: File) => void): void {
  const input = element("input", { type: "file", hidden: "" });
  input.addEventListener("cancel", input.remove.bind(input));
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.remove();
    if (file) onChosen(file);
  });
  // Safari on iOS may forget a field that is not in the document, while its dialog is open.
  document.body.append(input);
  input.click();
}

/** Makes `target` take a dropped file. Dropped text is left to the browser. */
export function onFileDropped(target: HTMLElement, onDropped: (file: File) => void): void {
  target.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onDropped(file);
  };
  // On the way down, before the editor would put the file's text into the middle of the program.
  target.addEventListener("drop", onDrop, { capture: true });
}

export async function readFile(file: File): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal(`${file.name} has changed or moved since you chose it. Choose it again.`);
  }
}

/** Has a field keep its text from one visit to the next. */
export function keepIn(saved: SavedText, field: HTMLTextAreaElement, atFirst: string): void {
  field.value = saved.load() ?? atFirst;
  field.addEventListener("input", () => saved.save(field.value));
}

/** Typed text as a list in the problem's own form. */
export function typedList(text: string): List {
  const bytes = new TextEncoder().encode(text);
  return { name: "Your input", bytes, layout: "input", column: "" };
}

export function notesView(notes: string[]): HTMLElement[] {
  return notes.map((note) => element("p", { class: "note" }, note));
}

/** A text under its title, with buttons to copy and to download it. */
export function textView(title: string, fileName: string, text: string): HTMLElement {
  const save = () => {
    download(fileName, text);
  };
  const view = element(
    "figure",
    { class: "text" },
    element(
      "figcaption",
      {},
      element("span", {}, title),
      copyButton(text),
      button("Download", save, "quiet"),
    ),
    element("pre", { tabindex: "0" }, text.slice(0, SHOWN_CHARACTERS)),
  );
  if (text.length > SHOWN_CHARACTERS) {
    const cut = "Only the start is shown. Copy or download it to get all of it.";
    view.append(element("p", { class: "faint small" }, cut));
  }
  return view;
}

function copyButton(text: string): HTMLButtonElement {
  const copy = button("Copy", () => void write(), "quiet");
  copy.ariaLive = "polite";
  const write = async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Not allowed here: download it";
    }
    setTimeout(() => (copy.textContent = "Copy"), COPIED_MILLISECONDS);
  };
  return copy;
}
