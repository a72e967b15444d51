"""What the GM says about a pasted table, by touch."""

from contextlib import asynccontextmanager

from tests.presenters.mighty_realms.gm import running

EXPORT = """No,Town,Class,Lord,Links
1,Oakham,capital,Eve,"Fernley, Icefall"
2,Fernley,forest,Rebels,"Oakham, Icefall"
3,Icefall,glacier,,"Oakham, Fernley"
"""


@asynccontextmanager
async def importing(home, text):
    async with running(home) as gm:
        await gm.tap("#table")
        await gm.give_text("#paste", text)
        yield gm


def preview(gm):
    return gm.page.part("preview").rows


async def test_the_gm_explains_columns_types_and_owners(home):
    async with importing(home, EXPORT) as gm:
        await gm.tap("#field-column-name", "Town", "#field-column-owner", "Lord")
        await gm.tap("#field-column-neighbours", "Links")
        assert not gm.find("#next")
        await gm.tap("What is “glacier”?", "Impassable, no territory")
        await gm.tap("#field-nobody", "Rebels", "#next")
        assert preview(gm) == [
            ["Oakham", "Capital", "Eve", "Fernley"],
            ["Fernley", "Forest", "Neutral", "Oakham"],
        ]
        await gm.tap("Take 2 territories")
        taken = [(o.name, o.owner, o.neighbours) for o in gm.campaign.chronicle.territories]
        assert taken == [("Oakham", "Eve", ("Fernley",)), ("Fernley", None, ("Oakham",))]


async def test_a_guess_can_be_changed_and_does_not_outlast_its_table(home):
    async with importing(home, "Feld;Art;Titel;Besitzer\nA1;Wald;Hain;Frei") as gm:
        assert preview(gm) == [["A1", "Forest", "Neutral"]]
        await gm.tap("#choose", "#field-column-name", "Titel", "#field-nobody", "Frei", "#next")
        assert preview(gm) == [["Hain", "Forest", "Frei"]]
        await gm.give_text("#paste", "Aue;Dorf;Kai")
        assert preview(gm) == [["Aue", "Village", "Kai"]]


async def test_the_preview_shows_the_names_as_they_were_decoded_or_typed(home):
    async with importing(home, '"Neue" Furt\tDorf') as gm:
        assert preview(gm) == [['"Neue" Furt', "Village"]]
        await gm.give_file("#open", "map.csv", "Gänsehügel;Wald;Jörg".encode("cp1252"))
        assert preview(gm) == [["Gänsehügel", "Forest", "Jörg"]]


async def test_two_spellings_of_an_owner_are_pointed_out(home):
    async with importing(home, "Aue;Wald;Zoe\nTann;Wald;Zoé") as gm:
        assert "“Zoe” and “Zoé” count as one name" in gm.text
        await gm.tap("#edit")
        await gm.type("#table", "Aue;Wald;Zoe\nTann;Wald;Zoé B")
        assert [owner for *_, owner in preview(gm)] == ["Zoe", "Zoé B"]
