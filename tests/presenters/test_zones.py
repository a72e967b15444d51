from battle_assistant.rulebooks import changed_parts
from tests.presenters.desk import campaign_in, create, sent
from tests.presenters.driver import playing


async def test_the_gm_s_zones_go_out_with_the_round_and_can_be_taken_back(home):
    async with playing(home) as gm:
        await create(gm)
        await gm.tap("#options", "#zones", "#scenario-patrol", "#field-depth-more")
        await gm.tap("#field-left-more", "#add-defender", "#next", "#back", "#next")
        rules = campaign_in(await sent(gm)).rules
        assert [(zone.side, zone.box) for zone in rules.pack.zones["patrol"]] == [
            ("attacker", (1, 0, 11, 4)),
            ("defender", (0, 9, 12, 3)),
            ("defender", (4, 4, 4, 4)),
        ]
        assert changed_parts(rules) == []

        await gm.tap("#options", "#zones", "#scenario-patrol", "#suggested", "#next")
        await gm.tap("#back", "#next")
        assert not campaign_in(await sent(gm)).has_house_tables


async def test_the_last_zone_cannot_be_removed(home):
    async with playing(home) as gm:
        await create(gm)
        await gm.tap("#options", "#zones", "#scenario-patrol", "#remove")
        assert not gm.page.part("remove").enabled


async def test_importing_the_campaigns_own_export_changes_none_of_its_zones(home):
    async with playing(home) as gm:
        await create(gm)
        await gm.tap("#options", "#zones", "#scenario-patrol", "#field-depth-more", "#next")
        await gm.tap("#back", "#export")
        gm.host.files = {"export.yaml": gm.host.handed_as(".yaml")}
        await gm.tap("#import", "#yes", "#undo")
        assert gm.notice.startswith("Undone: Zones")
