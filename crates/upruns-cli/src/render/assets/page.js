// Shows the elements that belong to the current step. The trace itself is all in the markup.

/** Long enough to follow the picture, if not to read every sentence. */
const PLAY_INTERVAL_MS = 1200;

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
  if (step === last) pause();
}

function pause() {
  window.clearInterval(timer);
  timer = undefined;
  play.textContent = "Play";
}

function start() {
  play.textContent = "Pause";
  timer = window.setInterval(() => show(step + 1), PLAY_INTERVAL_MS);
  show(step === last ? 0 : step + 1);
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
show(0);
