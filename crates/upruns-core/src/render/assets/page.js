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

const picture = find("picture", HTMLElement);
const player = find("player", HTMLElement);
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
  slider.valueAsNumber = step;
  count.textContent = `${step} of ${last}`;
  // A button that is really disabled would drop the keyboard's focus.
  previous.setAttribute("aria-disabled", String(step === 0));
  next.setAttribute("aria-disabled", String(step === last));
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
  // The player may be covering the picture's lower part.
  picture.style.scrollMarginBottom = `${player.offsetHeight}px`;
  picture.scrollIntoView({ block: "nearest" });
  playFrom(step === last ? 0 : step + 1);
}

/**
 * Goes to a step that the reader asked for.
 * @param {number} wanted
 */
function go(wanted) {
  pause();
  show(wanted);
  uncoverPicture();
}

/**
 * Scrolls the picture out from under the player, where the rule above it may have pushed it.
 * The player sticks to the window's foot meanwhile, so its buttons stay under the finger.
 */
function uncoverPicture() {
  const pictureBox = picture.getBoundingClientRect();
  const playerBox = player.getBoundingClientRect();
  const isBeside = pictureBox.right <= playerBox.left + 1;
  if (!isBeside && pictureBox.bottom > playerBox.top) {
    window.scrollBy(0, pictureBox.bottom - playerBox.top);
  }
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
