import pytest
from msgspec.structs import replace

from dreadtable import matches
from dreadtable.errors import DreadtableError, Refused
from dreadtable.games import game_ids, rules_of
from dreadtable.games.halls_of_horror.bots.participant import ParticipantBot
from dreadtable.games.halls_of_horror.rules.setup import PlaceKiller
from dreadtable.referee import computer, requests
from dreadtable.referee.bots import Choice
from dreadtable.referee.computer import BotFailed, Computer
from tests.bots import start, turns
from tests.playing import take_places

GAME = "halls-of-horror"


def wait_for_a_person(match):
    return [prompt.seat for prompt in turns(match)]


def answer_as_a_person(match):
    match.answer(next(option.id for option in match.prompt.options if not option.toggle))


@pytest.mark.parametrize(
    ("game", "given", "players"),
    [
        (GAME, "smart", "smart smart smart"),
        (GAME, "2=smart,random", "random smart random"),
        (GAME, "3=rush", "person person rush"),
        ("mansions-of-madness", "keeper=gentle,investigators=random", "gentle random random"),
        ("alone", " Hero = random , evil=smart,3=steady", "random smart steady"),
    ],
)
def test_a_line_up_names_seats_sides_or_everyone(game, given, players):
    assert computer.line_up(rules_of(game), 3, given, "person") == tuple(players.split())


@pytest.mark.parametrize(
    ("given", "cause"),
    [("clever", "clever"), ("", "''"), ("keeper=smart", "keeper"), ("4=smart", "1 to 3"), ("smart,random", "two")],
)
def test_a_bad_line_up_is_explained(given, cause):
    with pytest.raises(DreadtableError, match=cause):
        computer.line_up(rules_of(GAME), 3, given, "random")


@pytest.mark.parametrize("game", game_ids())
def test_every_line_up_on_offer_has_a_person_in_it(game):
    rules = rules_of(game)
    for each in rules.line_ups:
        players = computer.line_up(rules, each.seats or rules.seat_range[1], each.players, "person")
        assert "person" in matches.start(game, len(players), players=players).players


def test_players_go_with_their_names_when_the_keeper_is_drawn_by_lot():
    keepers = set()
    for seed in range(6):
        players = ("smart", "person", "person")
        match = matches.start(
            "mansions-of-madness", ["Hal", "Ann", "Bo"], None, {"keeper": "random"}, seed, players=players
        )
        assert [seat.name for seat in match.setup.seats if seat.number not in match.people] == ["Hal"]
        keepers.add(match.setup.seats[0].name)
    assert len(keepers) > 1


def test_undo_goes_back_to_the_last_choice_that_a_person_made():
    match = start(GAME, 4, "1=person,smart", first="2")
    assert wait_for_a_person(match)
    assert not match.can_undo()
    before = match.state
    answer_as_a_person(match)
    assert wait_for_a_person(match)
    after = match.state

    match.undo()
    assert (match.state, match.prompt.seat) == (before, 1)
    answer_as_a_person(match)
    wait_for_a_person(match)
    assert match.state == after


def test_who_plays_is_saved_and_outlasts_undo(tmp_path):
    match = start(GAME, 3, "person")
    answer_as_a_person(match)
    match.set_players(["person", "smart", "rush"])
    match.undo()
    matches.store_of(match).write(tmp_path / "game.dread")
    loaded = matches.load(tmp_path / "game.dread")
    assert loaded.players == ("person", "smart", "rush")
    assert "The computer plays *Ben* and *Zoe*." in [event.text for event in loaded.log(0, 9)]


def test_memory_is_private_saved_and_follows_undo(monkeypatch, tmp_path):
    choose = ParticipantBot.choose

    def counting(bot):
        bot.memory["asked"] = bot.memory.get("asked", 0) + 1
        return choose(bot)

    monkeypatch.setattr(ParticipantBot, "choose", counting)
    match = start(GAME, 2, "2=smart", first="1")
    answer_as_a_person(match)
    asked = wait_for_a_person(match)
    answer_as_a_person(match)
    later = wait_for_a_person(match)
    matches.store_of(match).write(tmp_path / "game.dread")
    match = matches.load(tmp_path / "game.dread")
    assert computer.bot_view(match, 2, "smart").memory == {"asked": len(asked + later)}
    assert computer.bot_view(match, 1, "smart").memory == {}
    assert "asked" not in repr([match.view(seat) for seat in (0, 1, 2)] + [computer.bot_view(match, 1, "").play.marks])
    match.undo()
    assert computer.bot_view(match, 2, "smart").memory == {"asked": len(asked)}


@pytest.mark.parametrize("choose", [lambda bot: 1 / 0, lambda bot: Choice("fly", "")])
def test_a_bot_that_fails_hands_over_one_choice_and_then_plays_on(monkeypatch, choose):
    match = start(GAME, 2, "smart")
    player, before = Computer(match), match.state
    with monkeypatch.context() as broken:
        broken.setattr(ParticipantBot, "choose", choose)
        with pytest.raises(BotFailed):
            player.step()
        with pytest.raises(Refused, match="make nothing"):
            computer.hint(match, 1)
    assert (match.state, player.is_due, player.has_failed) == (before, False, True)
    answer_as_a_person(match)
    assert player.is_due


def test_a_bot_that_goes_round_in_circles_hands_over(monkeypatch):
    def toggling(bot):
        return Choice(next(iter(bot.starting("toggle:")), bot.offered("attack") or choose(bot).option), "")

    choose = ParticipantBot.choose
    monkeypatch.setattr(ParticipantBot, "choose", toggling)
    with pytest.raises(BotFailed) as stumped:
        list(turns(start(GAME, 4, "smart"), 1000))
    assert "nothing gained" in str(stumped.value.__cause__)


def test_chores_that_people_took_back_are_left_to_them():
    match = start(GAME, 2, "2=smart", first="2")
    requests.take_back(match, ["moves"])
    while match.prompt.kind != "by-hand":
        answer_as_a_person(match)
        wait_for_a_person(match)
    assert match.prompt.seat == 2
    assert not Computer(match).is_due


def test_a_hint_changes_nothing_and_is_what_the_computer_then_does():
    match = start(GAME, 3, "smart")
    for prompt in turns(match, 30):
        state, hint = match.state, computer.hint(match, prompt.seat)
        assert match.state is state
        assert hint == Computer(match).decide().choice


@pytest.mark.parametrize(("players", "asked"), [("1=smart", 2), ("1=smart,2=smart", 3), ("smart", 1), ("3=smart", 1)])
def test_a_groups_decision_goes_to_a_person_if_it_has_one(monkeypatch, players, asked):
    ask = PlaceKiller.ask
    monkeypatch.setattr(PlaceKiller, "ask", lambda step, play: replace(ask(step, play), group=(1, 2, 3)))
    match = take_places(start(GAME, 4, players, first="1"))
    assert (match.prompt.seat, Computer(match).is_due) == (asked, players == "smart")
    match.set_players(["smart", "smart", "person", "person"])
    assert (match.prompt.seat, Computer(match).is_due) == (3, False)
