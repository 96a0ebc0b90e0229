// What the page keeps in the browser's local storage.
//
// The keys and the plain text under them must stay as they are, so that every later release opens
// what this one has saved.

import type { Language } from "./languages";

export class SavedText {
  /** What another tab saved last. To save it again could undo what that tab has typed since. */
  private fromElsewhere: string | undefined;

  constructor(private readonly key: string) {}

  load(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /** Returns false if the storage is blocked or full. */
  save(text: string): boolean {
    if (text === this.fromElsewhere) return true;
    this.fromElsewhere = undefined;
    try {
      localStorage.setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Hears what another tab saves, so that an older text here does not overwrite it. */
  onSavedElsewhere(listener: (text: string) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== this.key || newValue === null) return;
      this.fromElsewhere = newValue;
      listener(newValue);
    });
  }
}

export function savedProgram(problem: string, { extension }: Language): SavedText {
  const pythonKey = `upruns/draft/${problem}`;
  return new SavedText(extension === "py" ? pythonKey : `${pythonKey}/${extension}`);
}

/** The extension of the language that was chosen last. */
export const savedLanguage = new SavedText("upruns/language");

/** The rest of a student's work on a problem. */
export function savedWork(
  problem: string,
  part: "hints" | "own-input" | "taken-input" | "checked-input" | "checks-own-input",
): SavedText {
  return new SavedText(`upruns/${part}/${problem}`);
}
