"""Works a panel as a reader would, knowing nothing of what it is for."""

from playwright.sync_api import TimeoutError as TimedOut

# The next control that has not been tried. A long row of options gets its first few tried.
_NEXT = """(form, tried) => {
  for (const fold of form.querySelectorAll("details")) fold.open = true;
  for (const control of form.querySelectorAll("button, input, select")) {
    const idle = "[type=radio]:checked, [aria-pressed=true], [aria-disabled=true], [data-print]";
    if (control.matches(idle) || !control.checkVisibility()) continue;
    const { name, press, step, preset, option } = control.dataset;
    const box = control.closest("[data-key]")?.dataset.key ?? "";
    const what = option?.split(" ")[0] ?? name ?? press ?? step ?? "preset";
    const kind = `${box} ${what}`.replace(/\\d+/g, "");
    const id = `${kind}: ${control.matches("[type=radio], button") ? control.value || preset : ""}`;
    const alike = tried.filter((each) => each.startsWith(`${kind}:`));
    if (!tried.includes(id) && alike.length < 3) return { control, id };
  }
  return {};
}"""
# Attributes come from Python alone, so a change in them shows that Python answered.
_DRAWN = """(form) => {
  const copy = form.cloneNode(true);
  for (const chart of copy.querySelectorAll(".rules-chart")) {
    chart.replaceChildren();
    chart.className = "";
  }
  for (const node of copy.querySelectorAll("*")) {
    delete node.dataset.typing;
    node.removeAttribute("open");
  }
  return copy.innerHTML;
}"""


def settle(panel, timeout=20_000):
    """Wait for Python's answer to the reader's last change."""
    handle = panel.element_handle()
    panel.page.wait_for_function("(form) => !form.ariaBusy", arg=handle, timeout=timeout)
    return panel


def press(panel, label):
    panel.get_by_role("button", name=label, exact=True).click()
    return settle(panel)


def answer(panel):
    return settle(panel).locator(".rules-answer").inner_text()


def _operate(control):
    kind, value = control.evaluate("(control) => [control.type, control.value]")
    if kind == "number":
        top = control.get_attribute("max")
        control.fill(str(int(value) + (-1 if value == top else 1)))
    elif kind == "text":
        control.fill(f"{value} 3")
    elif kind == "search":
        control.fill("Eevee" if value == "Onix" else "Onix")
    elif kind == "select-one":
        control.select_option(
            index=control.evaluate("(list) => (list.selectedIndex + 1) % list.length")
        )
    else:
        control.click(timeout=5000)


def dead_controls(panel):
    """Use each control once, and name those that change nothing."""
    dead, tried, leads = [], [], set()
    name = panel.get_attribute("data-panel")
    while True:
        found = panel.evaluate_handle(_NEXT, tried)
        if not (control := found.get_property("control").as_element()):
            break
        tried.append(found.get_property("id").json_value())
        before = panel.evaluate(_DRAWN)
        try:
            _operate(control)
            settle(panel, timeout=10_000)
        except TimedOut as error:
            return [f"dead control: {name}: {tried[-1]} is stuck: {error}"]
        if panel.evaluate(_DRAWN) == before:
            dead.append(f"dead control: {name}: {tried[-1]}")
        leads.add(panel.locator(".rules-lead").inner_text())
    if len(leads) < 2:
        dead.append(f"dead control: {name}: nothing changes its answer")
    return dead


def work_every_panel(root):
    dead = []
    for panel in root.locator(".rules-panel").all():
        dead += dead_controls(panel)
        for chart in panel.locator(".rules-chart").all():
            chart.scroll_into_view_if_needed()
            chart.locator(".main-svg .point").first.wait_for(state="attached")
    return dead
