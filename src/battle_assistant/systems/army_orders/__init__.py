"""Army orders: two armies meet on the map, and their orders say whether they fight."""

from battle_assistant.battle.system import System
from battle_assistant.systems.army_orders import briefing, reporting, setup_form, summary
from battle_assistant.systems.army_orders.ending import end, flight_odds
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.systems.army_orders.preparation import prepare
from battle_assistant.systems.army_orders.setup import OrdersSetup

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
    applying=briefing.applying,
    odds=flight_odds,
    names=reporting.NAMES,
)
