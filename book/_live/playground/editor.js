// CodeMirror, set up for a few lines of Python. Tab is left to the browser, so it moves on.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The classes that the book's own listings have, so the colours are the same in light and dark
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.number], class: "s1" },
  { tag: tags.comment, class: "c1" },
]);

/**
 * @param {string} source
 * @param {{ changed: () => void, run: () => void, runAndGoOn: () => void }} on
 */
export function editor(source, { changed, run, runAndGoOn }) {
  const keys = Object.entries({ "Shift-Enter": runAndGoOn, "Mod-Enter": run }).map(([key, act]) => ({
    key,
    run() {
      act();
      return true;
    },
  }));
  return new EditorView({
    doc: source,
    extensions: [
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
      pythonLanguage,
      syntaxHighlighting(COLOURS),
      history(),
      lineNumbers(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      EditorView.editorAttributes.of({ class: "highlight" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && changed()),
    ],
  });
}
