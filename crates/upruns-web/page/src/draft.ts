// A student's program, kept in the browser's storage.
//
// The key and the plain text under it must stay as they are, so that every later release opens the
// drafts of this one.

export class Draft {
  private readonly key: string;
  /** What another tab saved last. To save it again could undo what that tab has typed since. */
  private fromElsewhere: string | undefined;

  constructor(problem: string) {
    this.key = `upruns/draft/${problem}`;
  }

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
