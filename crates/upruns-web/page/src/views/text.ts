// Text that comes in from the user, and text that goes out to them.

import type { List } from "../engine/jobs";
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
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onChosen(file);
  });
  input.click();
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

/** A box to type or paste in, or else a chosen file. A file's bytes go to the core as they are. */
export class TextOrFile {
  private file: File | undefined;
  private readonly area = element("textarea", { rows: "4", spellcheck: "false" });
  private readonly chosen = element("p", { class: "chosen", hidden: "" });
  private readonly toggle = button("", this.onToggle.bind(this), "quiet");

  constructor(
    root: HTMLElement,
    private readonly label: string,
  ) {
    this.area.id = `${root.id}-text`;
    const caption = element("label", { for: this.area.id }, label);
    root.append(element("div", { class: "caption" }, caption, this.toggle), this.area, this.chosen);
    this.use(undefined);
  }

  async read(): Promise<Pick<List, "name" | "bytes">> {
    if (!this.file) return { name: this.label, bytes: new TextEncoder().encode(this.area.value) };
    return { name: this.file.name, bytes: new Uint8Array(await this.file.arrayBuffer()) };
  }

  private onToggle(): void {
    if (this.file) this.use(undefined);
    else chooseFile(this.use.bind(this));
  }

  private use(file: File | undefined): void {
    this.file = file;
    this.area.hidden = file !== undefined;
    this.chosen.hidden = file === undefined;
    this.chosen.textContent = file?.name ?? "";
    this.toggle.textContent = file ? "Paste text instead" : "Choose a file…";
  }
}
