// A box to type or paste in, or else a chosen file.

import type { List } from "../engine/jobs";
import { announceChange, button, element } from "./dom";
import { chooseFile, onFileDropped, readFile } from "./text";

export class TextOrFile {
  readonly area = element("textarea", { rows: "4", spellcheck: "false" });
  private file: File | undefined;
  /** Whether the file has changed on disk. A browser then lets the page read it no longer. */
  private hasChanged = false;
  private readonly fileName = element("span");
  private readonly chosen = element(
    "p",
    { class: "chosen" },
    this.fileName,
    button("Choose again…", this.choose.bind(this), "quiet"),
  );
  private readonly toggle = button("", this.onToggle.bind(this), "quiet");

  constructor(
    root: HTMLElement,
    private readonly label: string,
    placeholder = "",
  ) {
    this.area.id = `${root.id}-text`;
    this.area.placeholder = placeholder;
    const caption = element("label", { for: this.area.id }, label);
    root.append(element("div", { class: "caption" }, caption, this.toggle), this.area, this.chosen);
    this.use(undefined);
    onFileDropped(root, this.use.bind(this));
    // The student may be back from correcting the file.
    addEventListener("focus", () => void this.lookForChange());
  }

  /** A value that stays the same as long as the content does. */
  source(): unknown {
    if (!this.file) return this.area.value;
    return this.hasChanged ? undefined : this.file;
  }

  /** A file's bytes go to the core as they are. */
  async read(): Promise<Pick<List, "name" | "bytes">> {
    if (!this.file) return { name: this.label, bytes: new TextEncoder().encode(this.area.value) };
    return { name: this.file.name, bytes: await readFile(this.file) };
  }

  private async lookForChange(): Promise<void> {
    const file = this.file;
    try {
      await file?.slice(0, 1).arrayBuffer();
    } catch {
      if (file !== this.file) return;
      this.hasChanged = true;
      announceChange(this.area);
    }
  }

  private choose(): void {
    chooseFile(this.use.bind(this));
  }

  private onToggle(): void {
    if (this.file) this.use(undefined);
    else this.choose();
  }

  private use(file: File | undefined): void {
    this.file = file;
    this.hasChanged = false;
    this.area.hidden = file !== undefined;
    this.chosen.hidden = file === undefined;
    this.fileName.textContent = file?.name ?? "";
    this.toggle.textContent = file ? "Paste text instead" : "Choose a file…";
    announceChange(this.area);
  }
}
