// Shows the elements that belong to the current step. The trace itself is all in the HTML.

/** Play gives each step a look at the picture, and time to read at 240 words a minute. */
const LOOK_MS = 1000;
const WORD_MS = 250;

/** How long the Copy button says what happened. */
const COPIED_MS = 2000;

/**
 * The element with this id, which must be of this kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no #${id}`);
}

const answerBox = find("answer-box", HTMLElement);
const sentences = find("sentences", HTMLElement).children;
const previous = find("previous", HTMLButtonElement);
const play = find("play", HTMLButtonElement);
const next = find("next", HTMLButtonElement);
const slider = find("slider", HTMLInputElement);
const count = find("count", HTMLElement);

// A page with no answer, or with a very long one, has no Copy button.
const copy = document.getElementById("copy");

const last = Number(slider.max);
/** The elements that show only at some steps, each with its first and last. */
const timed = Array.from(document.querySelectorAll("[data-from]"), (element) => ({
  element,
  from: Number(element.getAttribute("data-from")),
  to: Number(element.getAttribute("data-to") ?? last),
}));

let step = 0;
/** @type {number | undefined} Set while the page is playing. */
let timer;

/**
 * Shows the step nearest to `wanted`.
 * @param {number} wanted
 */
function show(wanted) {
  step = Math.max(0, Math.min(last, wanted));
  for (const { element, from, to } of timed) {
    element.classList.toggle("hidden", step < from || step > to);
  }
  document.body.classList.toggle("at-start", step === 0);
  followAnswer();
  slider.valueAsNumber = step;
  count.textContent = `${step} of ${last}`;
  // A button that is really disabled would drop the keyboard's focus.
  previous.setAttribute("aria-disabled", String(step === 0));
  next.setAttribute("aria-disabled", String(step === last));
}

/** Scrolls the answer to what this step adds, or to its start before and after the work. */
function followAnswer() {
  const added = answerBox.querySelectorAll(`b[data-from="${step}"]`);
  if (added.length === 0 || step === last) return answerBox.scrollTo(0, 0);
  // If not all of it fits, its start is what shows.
  reveal(added[added.length - 1]);
  reveal(added[0]);
}

/**
 * Scrolls the answer just far enough to show one entry. `scrollIntoView` would also scroll a page
 * that has this one in a frame.
 * @param {Element} entry
 */
function reveal(entry) {
  const { top, bottom } = entry.getBoundingClientRect();
  const box = answerBox.getBoundingClientRect();
  if (top < box.top) answerBox.scrollBy(0, top - box.top);
  else if (bottom > box.bottom) answerBox.scrollBy(0, bottom - box.bottom);
}

function pause() {
  window.clearTimeout(timer);
  timer = undefined;
  play.textContent = "Play";
}

/**
 * Shows this step, and each later one when its time comes.
 * @param {number} first
 */
function playFrom(first) {
  show(first);
  if (step === last) return pause();
  const words = String(sentences[step].textContent).split(" ").length;
  timer = window.setTimeout(() => playFrom(step + 1), LOOK_MS + words * WORD_MS);
}

function startPlaying() {
  play.textContent = "Pause";
  playFrom(step === last ? 0 : step + 1);
}

/**
 * Goes to a step that the reader asked for.
 * @param {number} wanted
 */
function go(wanted) {
  pause();
  show(wanted);
}

/**
 * Puts `text` on the clipboard, and returns whether that worked. The newer `navigator.clipboard`
 * is refused in a sandboxed frame, and missing from a page that is served without HTTPS.
 * @param {string} text
 */
function copyText(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  // Some browsers copy only while something is selected.
  document.getSelection()?.selectAllChildren(count);
  const isCopied = document.execCommand("copy");
  document.getSelection()?.removeAllRanges();
  document.removeEventListener("copy", supply);
  return isCopied;
}

previous.addEventListener("click", () => go(step - 1));
next.addEventListener("click", () => go(step + 1));
play.addEventListener("click", () => (timer === undefined ? startPlaying() : pause()));
slider.addEventListener("input", () => go(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
  if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(wanted);
});
if (copy) {
  const label = copy.textContent;
  copy.addEventListener("click", () => {
    copy.textContent = copyText(String(copy.dataset.answer)) ? "Copied" : "Could not copy";
    window.setTimeout(() => (copy.textContent = label), COPIED_MS);
  });
}

document.body.classList.add("stepping");
// As wide as it ever gets, so that the slider beside it keeps its length.
count.style.width = `${2 * String(last).length + 4}ch`;
show(0);
