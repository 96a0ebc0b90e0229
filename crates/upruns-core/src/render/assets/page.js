// Shows the elements that belong to the current step. The trace itself is all in the markup.

/** Play gives each step a look at the picture, and time to read at 240 words a minute. */
const LOOK_MS = 1000;
const WORD_MS = 250;

/**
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

const last = Number(slider.max);
const timed = Array.from(document.querySelectorAll("[data-from]"), (element) => ({
  element,
  from: Number(element.getAttribute("data-from")),
  to: Number(element.getAttribute("data-to") ?? last),
}));

let step = 0;
/** @type {number | undefined} */
let timer;

/** @param {number} wanted */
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

/** @param {number} first */
function playFrom(first) {
  show(first);
  if (step === last) return pause();
  const words = String(sentences[step].textContent).split(" ").length;
  timer = window.setTimeout(() => playFrom(step + 1), LOOK_MS + words * WORD_MS);
}

function start() {
  play.textContent = "Pause";
  // The player may be covering the picture's lower part.
  picture.style.scrollMarginBottom = `${player.offsetHeight}px`;
  picture.scrollIntoView({ block: "nearest" });
  playFrom(step === last ? 0 : step + 1);
}

/** @param {number} wanted */
function go(wanted) {
  pause();
  show(wanted);
}

previous.addEventListener("click", () => go(step - 1));
next.addEventListener("click", () => go(step + 1));
play.addEventListener("click", () => (timer === undefined ? start() : pause()));
slider.addEventListener("input", () => go(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
  if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(wanted);
});

document.body.classList.add("stepping");
// As wide as it ever gets, so that the slider beside it keeps its length.
count.style.width = `${2 * String(last).length + 4}ch`;
show(0);
