"""Trading Items."""

import pytest

from tests.games.coma_ward.scene import roll, scene


@pytest.mark.rule("trade.consent")
@pytest.mark.parametrize(
    ("reply", "mine", "theirs"), [("yes", ["tea"], ["knife", "pipe"]), ("no", ["knife", "pipe"], ["tea"])]
)
def test_a_trade_needs_consent(reply, mine, theirs):
    table = scene(items="knife pipe,tea").do("trade:2 toggle:knife toggle:pipe toggle:tea offer")
    assert table.asked == ("consent", 2)
    table.do(reply)
    assert (table.items(1), table.items(2), table.asked) == (mine, theirs, ("turn", 1))


@pytest.mark.rule("trade.consent")
def test_a_trade_needs_a_shared_space():
    assert scene("2-h2,2-h3", items="knife,tea").refusal("trade:2") == "trade.consent"


@pytest.mark.rule("trade.many")
def test_gifts_to_two_players_in_a_turn():
    table = scene(items="knife pipe", seats=3).do("trade:2 toggle:knife offer yes trade:3 toggle:pipe offer yes")
    assert [table.items(seat) for seat in (1, 2, 3)] == [[], ["knife"], ["pipe"]]


@pytest.mark.rule("trade.limit")
@pytest.mark.parametrize("item", ["knife", "tea"])
def test_a_trade_may_overload_neither_but_a_swap_is_simultaneous(item):
    table = scene(items="knife,tea", health="1,1").do(f"trade:2 toggle:{item}")
    assert table.refusal("offer") == "trade.limit"
    table.do(f"toggle:{'tea' if item == 'knife' else 'knife'} offer yes")
    assert (table.items(1), table.items(2)) == (["tea"], ["knife"])


@pytest.mark.rule("trade.limit")
def test_giving_away_a_bag_is_allowed_and_the_giver_then_drops_items():
    table = scene(items="bag knife tea", health=1).do("trade:2 toggle:bag offer yes")
    assert (table.items(2), table.asked) == (["bag"], ("shed", 1))


@pytest.mark.rule("trade.limit")
def test_nobody_may_swap_a_bag_for_an_item_that_they_then_cannot_carry():
    table = scene(items="bag knife,tea", health=1).do("trade:2 toggle:bag toggle:tea")
    assert table.refusal("offer") == "trade.limit"


@pytest.mark.rule("trade.no-attack")
def test_a_trading_partner_is_safe_for_the_turn():
    table = scene(items="tea sedative", seats=3).do("trade:2 toggle:tea offer yes")
    assert {table.refusal(name) for name in ("attack:2", "steal:2", "inject:2:sedative")} == {"trade.no-attack"}
    assert "attack:3" in table.options
    assert "attack:2" in table.do("end end end").options


@pytest.mark.rule("trade.no-attack")
def test_a_declined_trade_protects_nobody_and_no_trade_follows_an_attack():
    table = scene(items="tea", after="yes").do("trade:2 toggle:tea offer no attack:2 dodge", *roll(0, 9))
    assert table.refusal("trade:2") == "trade.no-attack"
