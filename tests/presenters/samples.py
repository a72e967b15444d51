"""One of each kind of part, for the renderers' tests."""

from functools import partial

from battle_assistant.battle.panels import Fortress, Line, Notes, Section
from battle_assistant.dice import D6
from battle_assistant.presenters import parts
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Text
from battle_assistant.season.grid import Grid
from battle_assistant.text.maps.scene import Place, Scene

MARKUP = "[bold]x[/ $primary"
SECTIONS = [
    *(Section(f"wall-{number}", "wall", number) for number in range(1, 7)),
    Section("gate", "gate", 1),
    *(Section(f"tower-{number}", "tower", number) for number in range(1, 5)),
]


class Showing(Presenter):
    def __init__(self, app, make):
        super().__init__(app)
        self.make, self.done, self.text = make, [], ""

    def button(self, name, label=None, **details):
        return Button(name, label or name, partial(self.done.append, name), **details)

    def type(self, text):
        self.text = text

    def page(self):
        return Page(MARKUP, tools=[self.back()], body=self.make(self))


def panels(name, word):
    return Panels(name, [Notes(None, [Line(word)])])


def two_cells(word):
    grid = Grid("hex", 2, 1)
    places = [Place(one.name, grid.centre(one), "forest", word, one.name, one) for one in grid]
    return Scene(grid=grid, places=places)


SAMPLES = {
    parts.Text: lambda on, word: Text("text", word),
    parts.Button: lambda on, word: on.button("button", word),
    parts.Stepper: lambda on, word: parts.Stepper(
        "stepper", Text("name", word), on.button("less"), Text("count", "3"), on.button("more")
    ),
    parts.TextField: lambda on, word: parts.TextField("field", word, on.type),
    parts.Rows: lambda on, word: parts.Rows("rows", [parts.Row(word, "", on.close)]),
    parts.Panels: lambda on, word: panels("panels", word),
    parts.DicePad: lambda on, word: parts.DicePad(
        "pad", D6, [on.button(f"face-{face}") for face in D6.faces], [on.button("other", word)]
    ),
    parts.Meter: lambda on, word: parts.Meter("meter", 1, 2, word),
    parts.Group: lambda on, word: Group("group", [Text("text", word)], "tiles"),
    parts.Beside: lambda on, word: parts.Beside(
        "beside", panels("before", "then"), Group("main", []), panels("after", word)
    ),
    parts.Strip: lambda on, word: parts.Strip("strip", ["first", word], 0),
    parts.WareCard: lambda on, word: parts.WareCard("ware", word, 50, None, locked="sold out"),
    parts.Plan: lambda on, word: parts.Plan(
        "plan", Fortress(word, SECTIONS), {"gate": on.button("gate")}, others=[on.button("none")]
    ),
    parts.Map: lambda on, word: parts.Map("map", two_cells(word), on.done.append),
    parts.QrCode: lambda on, word: parts.QrCode("qr", "BS1-74", word),
    parts.Chart: lambda on, word: parts.Chart("chart", "title", [1, 2], [(word, [None, 3])]),
    parts.Table: lambda on, word: parts.Table("table", "title", ["a", "b"], [[word, 1]], [word]),
}
