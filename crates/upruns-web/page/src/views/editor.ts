// The editor, with marks on the lines that a report points to.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { countColumn, EditorState, StateEffect, StateField } from "@codemirror/state";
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
import { PYTHON, type Language } from "../languages";

/** The colours are in styles/editor.css. */
const highlighting = HighlightStyle.define([
  {
    tag: [
      tags.keyword,
      tags.bool,
      tags.null,
      tags.processingInstruction,
      tags.standard(tags.typeName),
    ],
    class: "token-keyword",
  },
  { tag: tags.number, class: "token-number" },
  { tag: [tags.string, tags.character, tags.escape], class: "token-string" },
  { tag: tags.comment, class: "token-comment" },
  { tag: tags.function(tags.variableName), class: "token-function" },
]);

const INDENT = "    ";

const setMarks = StateEffect.define<DecorationSet>();

/** Marks belong to a result, so they go when the text that it came from changes. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, docChanged }) {
    const replacement = effects.find((effect) => effect.is(setMarks));
    return replacement?.value ?? (docChanged ? Decoration.none : old);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Turns tabs that indent into spaces, which the editor types. Python refuses a mix of the two. */
const indentWithSpaces = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.docChanged) return transaction;
  const indents = transaction.newDoc.toString().matchAll(/^ *\t[ \t]*/gm);
  const changes = [...indents].map(({ 0: indent, index }) => ({
    from: index,
    to: index + indent.length,
    insert: " ".repeat(countColumn(indent, INDENT.length)),
  }));
  return changes.length === 0 ? transaction : [transaction, { changes, sequential: true }];
});

export interface EditorListeners {
  onChange: () => void;
  onRun: () => void;
}

export class Editor {
  private readonly view: EditorView;

  constructor(language: Language, text: string, { onChange, onRun }: EditorListeners) {
    const run = () => {
      onRun();
      return true;
    };
    this.view = new EditorView({
      // It is not in the document yet.
      root: document,
      doc: text,
      extensions: [
        language === PYTHON ? [pythonLanguage, indentWithSpaces] : cppLanguage,
        syntaxHighlighting(highlighting),
        indentUnit.of(INDENT),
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
          "aria-label": `Your ${language.name} program`,
          "aria-describedby": "editor-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged) onChange();
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.view.dom;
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
