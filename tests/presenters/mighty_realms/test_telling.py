"""Sheets, the chart and the bulletin."""

import re

from battle_assistant.text.bars import chart_in_characters
from battle_assistant.text.pictures.chart import chart_html
from tests.presenters.mighty_realms.gm import in_round_1
from tests.presenters.mighty_realms.three_rounds import round_1, round_2, round_3


async def test_a_sheet_shows_each_figures_items_for_any_round(home):
    async with in_round_1(home) as gm:
        await round_1(gm)
        await gm.tap("#standings", "Mia")
        assert gm.page.part("items-3").rows == [
            ("Starting value", 2000),
            ("Weiler (Village)", 100),
            ("Furt (Village)", 100),
            ("Bowyer", 150),
        ]
        await gm.tap("#earlier", "#copy")
        assert "RP: 0\n• Starting value: +200\n• Bowyer: −200" in gm.host.clipboard


async def test_the_chart_follows_a_realm_to_its_successor(home):
    async with in_round_1(home) as gm:
        for play in (round_1, round_2, round_3):
            await play(gm)
        await gm.tap("#standings")
        lines = dict(gm.page.part("chart").lines)
        assert (lines["Olaf"], lines["Sven"]) == ([8, 7, 2, 8], [8, 8, 8, 8])


async def test_the_bulletin_tells_the_round_and_keeps_names_as_text(home):
    async with in_round_1(home) as gm:
        await round_1(gm)
        await gm.tap("#realms", "Mia", "#edit")
        await gm.type("#field-player-text", "<b>Mia")
        await gm.tap("#next", "#back", "#back", "#rounds", "#round-1", "#bulletin")
        await gm.tap("#copy", "#share")
        text, page = gm.host.clipboard, gm.host.handed_as(".html").decode()
        assert "• Ute takes Tannicht from Jan." in text
        assert "1. <b>Mia: 10 victory points, 50 RP, army pool 2350, army limit 1100" in text
        assert "&lt;b&gt;Mia" in page
        assert not re.search(r"<b>Mia|<script|\b(src|href)=|url\(", page)
        assert page.count("<svg") == 6


def test_a_charts_lines_share_one_scale_and_leave_gaps_open():
    lines = [("Ute", [0, 7, 14]), ("Sven", [None, 2, 4])]
    assert [*chart_in_characters(lines)] == ["▁▄█  Ute: 0, 7, 14", " ▂▃  Sven: –, 2, 4"]
    assert str(chart_html([0, 1, 2], lines)).count("<circle") == 5
