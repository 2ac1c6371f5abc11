// Uses each of a panel's controls once, knowing nothing of what it is for, and names those that
// are covered, get no answer or change nothing. It runs in the page, where that is five times as fast.
async (form) => {
  const IDLE = "[type=radio]:checked, [aria-pressed=true], [aria-selected=true], [aria-disabled=true], [data-print], [data-halt], [data-copy], [data-copies-reply], [data-press=keep-a-copy], .rules-projector button, [type=file]";
  const tried = new Map();

  // A long row of options gets its first few tried, and so does a list of like rows.
  function next() {
    for (const control of form.querySelectorAll("button, input, select")) {
      const { name, press, step, preset, option } = control.dataset;
      const box = control.closest("[data-key]")?.dataset.key ?? "";
      const what = option?.split(" ")[0] ?? name ?? press ?? `step ${step}`;
      // Each new campaign has new buttons, so starting one is tried only once.
      const kind = `${box} ${what.replace(/^(start-campaign \[)"\w+"/, "$1")}`.replace(/(?<!step -?)\d+/g, "");
      const value = control.matches("[type=radio], button") ? control.value || preset || "" : "";
      const values = tried.get(kind) ?? [];
      if (values.includes(value) || values.length >= 3) continue;
      if (control.matches(IDLE) || !control.checkVisibility()) continue;
      tried.set(kind, [...values, value]);
      return { control, id: press ? `“${control.textContent.trim()}”` : `${kind}: ${value}` };
    }
  }

  // Attributes come from Python alone, so a change in them shows that Python answered.
  function drawn() {
    let html = form.innerHTML;
    for (const chart of form.querySelectorAll(".rules-chart")) html = html.replace(chart.outerHTML, () => chart.dataset.figure);
    return html.replace(/ (data-typing|open)=""/g, "");
  }

  function reachable(control) {
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }

  function operate(control) {
    const { type, value, max } = control;
    if (type === "number") control.value = Number(value) + (value === max ? -1 : 1);
    else if (type === "text") control.value = `${value} 3`;
    else if (type === "search") control.value = value === "Onix" ? "Eevee" : "Onix";
    else if (type === "select-one") control.selectedIndex = (control.selectedIndex + 1) % control.length;
    else return control.click();
    control.dispatchEvent(new Event("input", { bubbles: true }));
    control.dispatchEvent(new Event("focusout", { bubbles: true }));
  }

  const answered = () =>
    new Promise((resolve) => {
      if (!form.ariaBusy) return resolve(true);
      const watcher = new MutationObserver(() => form.ariaBusy || (watcher.disconnect(), resolve(true)));
      watcher.observe(form, { attributeFilter: ["aria-busy"] });
      setTimeout(() => resolve(false), 20_000);
    });

  // Opening a fold may ask Python, whose answer must not pass for the next control's.
  async function unfold() {
    for (let fold; (fold = form.querySelector("details:not([open])")); await answered()) {
      fold.open = true;
      await new Promise((opened) => fold.addEventListener("toggle", opened, { once: true }));
    }
  }

  const lead = () => form.querySelector(".rules-lead").textContent;
  const [dead, leads] = [[], new Set([lead()])];
  for (let found; await unfold(), (found = next()); ) {
    const before = drawn();
    if (!reachable(found.control)) dead.push(`${found.id} is covered`);
    operate(found.control);
    if (!(await answered())) return [`${found.id} is stuck`];
    if (drawn() === before) dead.push(found.id);
    leads.add(lead());
  }
  // A panel that takes a file answers only to that, and has tests of its own. Some have only links.
  return leads.size > 1 || !tried.size || form.querySelector("[type=file]") ? dead : [...dead, "nothing changes its answer"];
}
