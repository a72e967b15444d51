"""Army orders: two armies meet on the map, and their orders say whether they fight."""

from battle_assistant.battle.campaign_articles import written_articles
from battle_assistant.battle.system import System
from battle_assistant.systems.army_orders import briefing, setup_form, summary
from battle_assistant.systems.army_orders.ending import end, flight_odds
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.systems.army_orders.preparation import prepare
from battle_assistant.systems.army_orders.setup import OrdersSetup
from battle_assistant.wording import Phrase

SYSTEM = System(
    id="army-orders",
    pack_model=OrdersPack,
    setup_model=OrdersSetup,
    setup_pages=setup_form.setup_pages,
    prepare=prepare,
    end=end,
    figures=summary.figures,
    headline=summary.headline,
    briefing=briefing.briefing,
    result=summary.result,
    articles=briefing.articles,
    season_articles=lambda _pack, _figures, texts: [*written_articles(texts, {})],
    applying=briefing.applying,
    odds=flight_odds,
    names={
        "default_order": Phrase("The order of an army that was given none"),
        "orders": Phrase("Orders"),
        "encounters": Phrase("Kinds of encounter"),
        "pairings": Phrase("Order against order"),
        "order": Phrase("Order"),
        "special": Phrase("Special order"),
        "attacks_allies": Phrase("Expressly attack allies too"),
    },
)
