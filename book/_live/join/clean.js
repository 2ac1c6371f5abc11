// A view comes from someone else's browser, onto the origin that holds this player's own saves.
// Only what a table draws is let through. join.html's Content-Security-Policy stands behind this.
import DOMPurify from "dompurify";

const TAGS = `form fieldset legend label input select option optgroup textarea datalist button output progress meter details summary
  div section header footer p span a img br hr h2 h3 h4 h5 ul ol li dl dt dd table caption thead tbody tfoot tr th td figure figcaption blockquote
  b i em strong small s u del ins sub sup mark code pre kbd abbr q time rules-term
  svg g path circle ellipse rect line polyline polygon text tspan title`;
// The `data-` ones make panel.js load a script, draw a chart, or write HTML that has not come through here.
const NEVER = `action method enctype form target download srcset background poster usemap popover popovertarget autofocus xlink:href
  data-room data-book data-figure data-picture-of-table data-code`;
const BOXES = ["text", "search", "number", "range", "checkbox", "radio", "file"];
const PICTURE = /^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/;
const DECLARATION = /^\s*((--[\w-]+|width|flex)\s*:[\w\s#.,%-]*)?$/;
// No script could have a variable or a property of such a name, so it can stand in for none.
const HARMLESS_NAME = /[-./]/;
const FILE_NAME = /^[\p{L}\p{N}_ -]{1,100}\.(json|txt)$/u;

/** @param {string} words */
const listed = (words) => words.split(/\s+/);

/**
 * Gives a function from a view's HTML to a safe `form.rules-panel`, or to null if it is none.
 * @param {URL} pages The book's folder of games. A link may lead only to a page in it.
 */
export function cleaner(pages) {
  const purifier = DOMPurify(window);
  const table = new URL("game/table.html", pages); // links are written for a page like this

  /** @param {string} href */
  function pageAt(href) {
    try {
      const page = new URL(href, table);
      return page.href.startsWith(pages.href) && page.pathname.endsWith(".html") ? page.href : "";
    } catch {
      return "";
    }
  }

  /** @type {Record<string, (value: string, tag: string) => unknown>} */
  const allowed = {
    href: (value, tag) => tag === "a" && pageAt(value),
    src: (value, tag) => tag === "img" && PICTURE.test(value),
    style: (value) => value.split(";").every((each) => DECLARATION.test(each)),
    id: (value) => HARMLESS_NAME.test(value) && !/^(join|live)-/.test(value),
    name: (value, tag) => tag === "rules-term" || (tag === "input" && HARMLESS_NAME.test(value)),
    type: (value, tag) => tag !== "input" || BOXES.includes(value),
    autocomplete: (value) => value === "off",
    class: (value) => !value.includes("rules-projector"),
  };
  purifier.addHook("uponSanitizeAttribute", (node, found) => {
    if (Object.hasOwn(allowed, found.attrName) && !allowed[found.attrName](found.attrValue, node.localName)) found.keepAttr = false;
  });
  purifier.addHook("afterSanitizeAttributes", (node) => {
    const href = node.getAttribute("href");
    if (href === null) return;
    for (const [name, value] of Object.entries({ href: pageAt(href), target: "_blank", rel: "noopener" })) node.setAttribute(name, value);
  });

  /** @param {unknown} html */
  return (html) => {
    const options = { ALLOWED_TAGS: listed(TAGS), FORBID_ATTR: listed(NEVER) };
    const form = purifier.sanitize(String(html), { ...options, RETURN_DOM_FRAGMENT: true })?.firstElementChild;
    return form instanceof HTMLFormElement && form.matches(".rules-panel:has(.rules-lead)") ? form : null;
  };
}

/**
 * A download that can only ever be opened as text.
 * @param {unknown} file
 */
export function cleanFile(file) {
  const { name, text } = Object(file);
  const safe = typeof name === "string" && FILE_NAME.test(name) ? name : "tall-grass.txt";
  return { name: safe, text: String(text), type: safe.endsWith(".json") ? "application/json" : "text/plain" };
}
