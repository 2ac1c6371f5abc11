import marimo

app = marimo.App()


@app.cell
def _():
    from rules_lib import poketopia
    from rules_lib.widgets import poketopia as panels
    from rules_lib.widgets.learn.shelf import game_shelf

    throw = poketopia.Capture(ball="great", hp=2, defense=3)
    throw  # noqa: B018
    return game_shelf, panels, throw


@app.cell
def _(throw):
    throw.replay(6, 3, 4, 3)


@app.cell
def _(game_shelf):
    game_shelf()


@app.cell
def _(panels):
    panels.CapturePanel(species="Hoothoot", id="mine")


@app.cell
def _(panels):
    panels.BattlePanel()


@app.cell
def _(panels):
    panels.TablePanel()
