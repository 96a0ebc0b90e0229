// Finding and making elements.

import DOMPurify from "dompurify";

/** All that a report is made of. Nothing here can run, load or send anything. */
const REPORT_MARKUP = {
  ALLOWED_TAGS: `b br code del details div em figcaption figure h2 h3 ins li mark ol p pre section
    span strong summary table tbody td tfoot th thead tr ul`.split(/\s+/),
  ALLOWED_ATTR: ["class", "open", "scope", "colspan"],
};

/** The element that `selector` names, which index.html must have. */
export function find<T extends Element>(root: ParentNode, selector: string, type: new () => T): T {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** A new element. A string among its children stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

export function button(label: string, onClick: () => void, className = ""): HTMLButtonElement {
  const made = element("button", { type: "button", class: className }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** Makes the button that `selector` names do something. */
export function onClick(root: ParentNode, selector: string, action: () => void): HTMLButtonElement {
  const found = find(root, selector, HTMLButtonElement);
  found.addEventListener("click", action);
  return found;
}

/** Tells the results that something at `place` has changed, as a field does when it is typed in. */
export function announceChange(place: Element): void {
  place.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * A report that the core wrote as HTML. The core escapes users' text, but it shares its worker with
 * the student's program, which could forge a report to get out of its sandbox.
 */
export function reportView(html: string): HTMLElement {
  const holder = element("div", { class: "report" });
  const report = DOMPurify.sanitize(html, { ...REPORT_MARKUP, RETURN_DOM_FRAGMENT: true });
  if (report) holder.append(report);
  // A block that scrolls must be within reach of the keyboard.
  for (const block of holder.querySelectorAll("pre")) {
    block.tabIndex = 0;
  }
  return holder;
}
