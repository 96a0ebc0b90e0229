// A student's program in one language: its editor, and keeping it from being lost.

import type { Program } from "../engine/jobs";
import type { Language } from "../languages";
import { savedProgram, type SavedText } from "../storage";
import { Editor, type EditorListeners } from "./editor";
import { download } from "./text";

export class ProgramText {
  readonly editor: Editor;
  /** Whether the browser's storage took the text. */
  isStored: boolean;
  private readonly saved: SavedText;
  private downloaded: string | undefined;

  constructor(
    private readonly problem: string,
    readonly language: Language,
    { onChange, onRun }: EditorListeners,
  ) {
    this.saved = savedProgram(problem, language);
    const text = this.saved.load() ?? language.starter;
    this.isStored = this.saved.save(text);
    this.editor = new Editor(language, text, {
      onChange: () => {
        this.isStored = this.saved.save(this.editor.text);
        onChange();
      },
      onRun,
    });
    this.saved.onSavedElsewhere((saved) => (this.editor.text = saved));
    addEventListener("beforeunload", (event) => {
      const isSafe = this.isStored || this.downloaded === this.editor.text || !this.isOwnWork();
      if (!isSafe) event.preventDefault();
    });
  }

  /** The program as it is now. */
  program(): Program {
    return { name: `solution.${this.language.extension}`, text: this.editor.text };
  }

  isOwnWork(): boolean {
    return ![this.language.starter, ""].includes(this.editor.text);
  }

  download(): void {
    this.downloaded = this.editor.text;
    download(`${this.problem}.${this.language.extension}`, this.downloaded);
  }
}
