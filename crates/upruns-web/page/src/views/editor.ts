// The Python editor, with marks on the lines that a report points to.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type DecorationSet,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Mark } from "../engine/jobs";

/** The colours are in styles/editor.css. */
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "token-keyword" },
  { tag: tags.number, class: "token-number" },
  { tag: [tags.string, tags.escape], class: "token-string" },
  { tag: tags.comment, class: "token-comment" },
  { tag: tags.function(tags.variableName), class: "token-function" },
]);

const setMarks = StateEffect.define<DecorationSet>();

/** A mark follows its line as the text above changes, and goes when the line itself is edited. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, startState }) {
    const replacement = effects.find((effect) => effect.is(setMarks));
    if (replacement) return replacement.value;
    const isUntouched = (start: number) => {
      const line = startState.doc.lineAt(start);
      return !changes.touchesRange(line.from, line.to);
    };
    return old.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorListeners {
  onChange: (text: string) => void;
  onRun: () => void;
}

export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, text: string, { onChange, onRun }: EditorListeners) {
    const run = () => {
      onRun();
      return true;
    };
    this.view = new EditorView({
      parent,
      // The parent is not in the document yet.
      root: document,
      doc: text,
      extensions: [
        pythonLanguage,
        syntaxHighlighting(highlighting),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        lineNumbers(),
        highlightActiveLineGutter(),
        highlightSpecialChars(),
        history(),
        marks,
        keymap.of([
          { key: "Ctrl-Enter", run },
          { key: "Mod-Enter", run },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({
          "aria-label": "Your Python program",
          "aria-describedby": "editor-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(state.doc.toString());
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces the text, as one edit that can be undone. */
  set text(text: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  /** Marks lines of `source`, unless the text has become another since that was judged. */
  mark(source: string, wanted: Mark[]): void {
    const { doc } = this.view.state;
    const present = source === this.text ? wanted.filter(({ line }) => line <= doc.lines) : [];
    const lines = present.map(({ line, message }) => {
      const decoration = Decoration.line({ class: "marked-line", attributes: { title: message } });
      return decoration.range(doc.line(line).from);
    });
    this.view.dispatch({ effects: setMarks.of(Decoration.set(lines, true)) });
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.focus();
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }
}
