// Finding and making elements.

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

/** A report that the core wrote as HTML, with users' text escaped. */
export function reportView(html: string): HTMLElement {
  const holder = element("div", { class: "report" });
  holder.innerHTML = html;
  // A block that scrolls must be within reach of the keyboard.
  for (const block of holder.querySelectorAll("pre")) {
    block.tabIndex = 0;
  }
  return holder;
}
