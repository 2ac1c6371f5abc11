"""The coach: how often its verdicts hold, and how long a reader waits for them."""

from functools import partial
from random import Random, SystemRandom
from statistics import mean, median

from rules_lib.engine.fights.coach.hints import can_be_hinted
from rules_lib.engine.fights.coach.plans import plan_of
from rules_lib.engine.fights.coach.review import COSTLY
from rules_lib.engine.fights.coach.trials import Trials
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.solvers.work import finish
from rules_lib.games import GAMES
from rules_lib.play.matches import proposing
from rules_lib.play.scenes import answered, begun
from tests.benchmarks.limits.capped import HOLD
from tests.browser.controls import button, press, settle
from tests.browser.harness import hosting, reading
from tests.browser.staging import WITH_FIGHTS, seated, table_with

PLAYERS = (1, 2, 4, 6)
_STARTERS = "Pikachu", "Squirtle", "Charmander", "Bulbasaur", "Eevee", "Machop"
_SLIPS = 0.25  # of a newcomer's choices are made at random
# The time from a press until `selector` is on show, and the longest wait for a slice of work
_UNTIL = """async (button, selector) => {
  const form = button.closest(".rules-panel");
  const began = performance.now();
  let [last, longest] = [began, 0];
  await new Promise((resolve) => {
    new MutationObserver(() => {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      if (form.querySelector(selector)) resolve();
    }).observe(form, { attributes: true, childList: true, subtree: true });
    button.click();
  });
  return [performance.now() - began, longest];
}"""
_HINTED, _REVIEWED = ".rules-coach-says .rules-options", ".rules-coach > .rules-coach-note"
# A card's use may be two presses away, so the hint's button is made to give the answer.
_ANSWERING = """(button, key) => {
  const [asked] = JSON.parse(button.dataset.press.replace(/^\\S+/, ""));
  button.dataset.press = `choose ${JSON.stringify([asked, key])}`;
}"""


def fair_fight(game, party, seed):
    """With the foes that the book would propose."""

    def meet(foes):
        return party.fight(foes, seed=seed)

    return meet(finish(proposing(party, game.bestiary, Skill.NEWCOMER, seed, meet)).foes)


def _answer(asked, chance):
    """That of a newcomer who sometimes errs."""
    slips = asked.side == 0 and chance.random() < _SLIPS
    return chance.choice(asked.options).key if slips else asked.answer(Skill.NEWCOMER)


def _rerun(costly, skill):
    chosen, better = plan_of(costly.before, costly.chosen), costly.plan
    trials = Trials([chosen, better], skill, "rerun")
    for _ in range(20 * costly.runs):
        finish(trials.run())
    return trials.chance(better) - trials.chance(chosen)


def verdicts(slug, fights=4):
    """For each costly choice: the players, its cost, and its cost from twenty times the runs."""
    for players in PLAYERS:
        for number in range(fights):
            seed, skill = SystemRandom().getrandbits(32), list(Skill)[number % 2]
            party, chance = GAMES[slug].party(Random(seed).sample(_STARTERS, players)), Random(seed)
            fight = fair_fight(GAMES[slug], party, seed)
            while fight.pending:
                fight = fight.choose(_answer(fight.pending, chance))
            yield from ((players, c.cost, _rerun(c, skill)) for c in fight.review(skill=skill))


def still_costly(fights=4):
    found = []
    for slug in WITH_FIGHTS:
        found += (own := list(verdicts(slug, fights)))
        held = sum(again >= COSTLY for _, _, again in own)
        sizes = [sum(each[0] == players for each in own) for players in PLAYERS]
        print(f"     {slug}: {held} of {len(own)} hold; {sizes} for {PLAYERS} players", flush=True)
    _, said, again = zip(*found, strict=True)
    name = f"of {len(found)} costly choices (mean cost {mean(said):.3f}, rerun {mean(again):.3f})"
    return f"{name}, not costly when rerun", 100 * mean(each < COSTLY for each in again), 10, "%"


def _choices(slug, players):
    """What is stored as each choice of a fight waits, and the key that is then chosen."""
    (campaigns, storage), seed = seated(slug, players), SystemRandom().getrandbits(32)
    fight, chance = fair_fight(GAMES[slug], campaigns.current.party, seed), Random(seed)
    campaigns.change(lambda now: begun(now, fight), "The fight")
    while fight := campaigns.current.fight:
        key = _answer(fight.pending, chance)
        if can_be_hinted(fight):
            yield storage.under(""), key
        campaigns.change(partial(answered, answers=[key]), "A move")


def _waits(reader, slug, players):
    """For a hint, for the review after the last move, and for one that is begun from nothing."""
    choices, screen = list(_choices(slug, players)), (1280, 800)
    panel = table_with(reader, slug, choices[min(1, len(choices) - 1)][0], screen)
    yield button(panel, "Give me a hint").evaluate(_UNTIL, _HINTED)
    panel.page.close()
    panel = table_with(reader, slug, choices[-1][0], screen)
    panel.page.wait_for_function("!document.querySelector('progress')", timeout=120_000)
    (last := button(panel, "Give me a hint")).evaluate(_ANSWERING, choices[-1][1])
    yield last.evaluate(_UNTIL, _REVIEWED)
    press(panel, "Turn the coach off")
    panel.page.close()
    panel = settle(reader.open(f"book/{slug}/table.html").locator(".rules-panel").first)
    yield button(panel, "Turn the coach on").evaluate(_UNTIL, _REVIEWED)
    panel.page.close()


def in_the_browser(browser):
    with hosting() as host, reading(browser, host.url) as reader:
        reader.open("book/index.html")
        found = {(s, n): list(_waits(reader, s, n)) for s in WITH_FIGHTS for n in PLAYERS}
    targets = {"a hint": 1000, "a review after the last move": 3000, "one after a reload": 3000}
    for place, (name, target) in enumerate(targets.items()):
        times = {case: each[place][0] for case, each in found.items()}
        slowest, middle = max(times, key=times.get), median(times.values())
        yield (
            f"{name}, for {slowest} (the median is {middle:.0f} ms)",
            times[slowest],
            target,
            " ms",
        )
    holds = [hold for each in found.values() for _, hold in each]
    yield f"the longest hold (the median is {median(holds):.0f} ms)", max(holds), HOLD, " ms"


def measures(browser):
    yield still_costly()
    yield from in_the_browser(browser)
