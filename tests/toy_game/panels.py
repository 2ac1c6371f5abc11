"""A panel for its rule, and its table."""

from rules_lib import percent
from rules_lib.play.activities import Deed
from rules_lib.widgets.kit.chart import Bar, Chart
from rules_lib.widgets.kit.controls import Name, Number
from rules_lib.widgets.kit.odds_panel import OddsPanel
from rules_lib.widgets.table import panel, usual
from rules_lib.widgets.table.host import Activity, Host, Maker

from . import GAME
from .rules import NOSE, Forager, Search

_NAME, _NOSE = Name("name", "Name", "Forager"), Number("nose", "Nose", 1, NOSE)


class SearchPanel(OddsPanel):
    _game, _slug, _title = GAME, "search", "Search a bush"
    _layout, _switches, _kept = (_NOSE,), ("ties", "bush"), True

    def _make_rule(self, nose, rulings):
        return Search(nose=nose, rulings=rulings)

    def _say(self, rule):
        return f"You find a berry {percent(rule.chance())} of the time.", ""

    def _make_chart(self, rule):
        return Chart([Bar(n, Search(nose=n, rulings=rule.rulings)) for n in range(7)], "Nose")


class _Host(Host):
    makers = {  # noqa: RUF012
        "forager": Maker("A forager", [_NAME], lambda asked, _: Forager(**asked), [_NAME, _NOSE])
    }

    def ready_made(self, rulings):
        return {"Pip": [Forager("Pip", 6)], "Moss": [Forager("Moss", 2)]}

    def activities(self, party):
        yield usual.money(party)

    def own_activities(self, party, member):
        def search(roll):
            found = roll(Search(nose=member.sheet.nose, rulings=party.rulings)).outcome
            return party.bought("Berry") if found else party.told("The bush is bare.")

        yield Activity("Rolls", lambda _: [Deed("Search a bush", search)])

    def about(self, party, member):
        return f"Nose {member.sheet.nose}"

    def card(self, party, member):
        return ""


HOST = _Host()


class TablePanel(panel.TablePanel):
    _game, _host, _switches = GAME, HOST, ("ties", "bush")
