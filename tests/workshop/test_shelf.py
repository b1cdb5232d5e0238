"""Nothing of an owner's is overwritten or dropped unasked."""

import pytest

from dreadtable.games import read_pack
from dreadtable.packs import gallery
from dreadtable.packs.scratch import SET_ASIDE, scratch_folder, sweep
from dreadtable.workshop import shelf
from dreadtable.workshop.orders import Order
from dreadtable.workshop.workbook import BEFORE, CONTENT, Workbook
from tests.boxes import HALLS, everything_in, pack, write, zipped


def install(tmp_path, text):
    return shelf.install(Order(zipped(tmp_path / "Mine.zip", {"pack.yaml": f"game: {HALLS}\n{text}"})))


@pytest.mark.parametrize("naming", ["", "name: Mine  # é", "NAME: 'Mine'", "name: >-\n  Mine", "name:"])
def test_two_packs_of_one_name_are_both_kept(tmp_path, naming):
    first, second = (install(tmp_path, f"# ż\n{naming}\nabout: v{n}") for n in (1, 2))
    assert [(each.name, each.about) for each in shelf.installed()] == [("Mine", "v1"), ("Mine (2)", "v2")]
    assert (first.namesake, second.namesake, shelf.removed()) == (None, first.pack, [])
    assert read_pack(second.pack.path)[1].packs == ("Mine (2)",)
    assert "# ż" in (second.pack.path / "pack.yaml").read_text("utf-8")


def test_a_friends_pack_never_becomes_ones_own(tmp_path):
    theirs = install(tmp_path, "name: My Halls of Horror").pack
    assert shelf.own_for(HALLS).path != theirs.path
    assert shelf.own_for(HALLS).name == "My Halls of Horror (2)"


def test_a_removed_pack_is_restored_beside_the_one_that_took_its_name(tmp_path):
    old, new = (install(tmp_path, f"about: v{n}").pack for n in (1, 2))
    shelf.supersede(old, new)
    assert [(each.name, each.about) for each in shelf.installed()] == [("Mine", "v2")]
    shelf.restore(*shelf.removed())
    assert [(each.name, each.about) for each in shelf.installed()] == [("Mine", "v2"), ("Mine (2)", "v1")]
    assert shelf.removed() == []


@pytest.mark.parametrize("name", ["my-halls-of-horror", "By Hand v1.2", "By Hand.zip"])
def test_a_removed_pack_comes_back_as_it_was(name):
    path = shelf.folder() / name
    shelf.folder().mkdir(parents=True)
    zipped(path, {"pack.yaml": f"game: {HALLS}"}) if name.endswith("zip") else pack(path, "")
    before = shelf.installed()
    shelf.remove(path)
    assert shelf.installed() == []
    assert [shelf.restore(*shelf.removed())] == before


def test_what_a_killed_import_leaves_is_cleared_but_never_a_pack_or_a_running_import(home):
    litter = {".partial-0123abcd/new/pack.yaml": "", ".partial-0123abcd.lock": "", ".partial-mine": "not ours"}
    write(shelf.folder(), litter | {f".partial-0123abcd/{SET_ASIDE}/mine/pack.yaml": f"game: {HALLS}"})
    write(shelf.folder(), {".partial-89abcdef-old/pack.yaml": f"game: {HALLS}\nname: Older"})
    write(gallery._folder(), {".waiting-0123456789ab/x": ""})
    shelf.tidy_up()
    assert sorted(path.name for path in shelf.folder().iterdir()) == [".partial-mine", ".removed", "mine"]
    assert ([each.pack.name for each in shelf.removed()], everything_in(home / "pictures")) == (["Older"], [])
    with scratch_folder(shelf.folder()) as running:
        sweep(shelf.folder())
        assert running.is_dir()


@pytest.fixture
def book(tmp_path):
    made = Workbook(shelf.create(HALLS, "Mine").path)
    made.put(("ceremony", 0, "name"), "First")
    made.save()
    return made


def copies(book):
    return "".join(path.read_text("utf-8") for path in (book.folder / BEFORE).glob("*"))


def type_into(book, change):
    path = book.folder / CONTENT
    path.write_text(change(path.read_text("utf-8")), "utf-8")


def test_the_editors_own_files_need_no_copy(book):
    again = Workbook(book.folder)
    again.put(("ceremony", 1, "flavour"), "# not\na comment")
    again.save()
    again.save()
    assert not (book.folder / BEFORE).exists()


def test_a_comment_typed_at_the_end_of_a_line_is_kept_in_a_copy(book):
    type_into(book, lambda text: text.rstrip() + "  # mine\n")
    again = Workbook(book.folder)
    again.put(("about",), "Changed")
    again.save()
    assert "# mine" in copies(book)


def test_what_is_typed_while_the_editor_is_open_is_taken_in(book):
    type_into(book, lambda text: text.replace("name: First", "name: Typed"))
    write(book.folder, {"more.yaml": "add: {ceremony: [{id: a, name: Added}]}"})
    book.put(("ceremony", 0, "symbols"), "3")
    book.save()
    cards = read_pack(book.folder)[1].ceremony
    assert (cards[0].name, cards[0].symbols, cards[-1].name) == ("Typed", 3, "Added")


@pytest.mark.parametrize("typed", ["name: Typed", "name: [Typed"])
def test_what_cannot_be_taken_in_is_kept_in_a_copy(book, typed):
    type_into(book, lambda text: text.replace("name: First", typed))
    book.put(("ceremony", 0, "name"), "Edited")
    book.save()
    assert (read_pack(book.folder)[1].ceremony[0].name, typed in copies(book)) == ("Edited", True)
