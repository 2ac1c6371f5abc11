/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/**
 * @param {string} words
 * @param {(click: MouseEvent) => unknown} onclick
 */
export const button = (words, onclick, className = "") => Object.assign(element("button", className, words), { type: "button", onclick });
