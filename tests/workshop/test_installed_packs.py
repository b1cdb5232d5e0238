"""Nothing of an owner's is overwritten or dropped unasked."""

import pytest

from dreadtable.games import read_pack
from dreadtable.importers import installing
from dreadtable.importers.request import ImportRequest
from dreadtable.packs import gallery
from dreadtable.packs.scratch_folders import SET_ASIDE, remove_abandoned, scratch_folder
from dreadtable.workshop import installed_packs
from dreadtable.workshop.pack_draft import BACKUP_FOLDER, CONTENT, PackDraft
from tests.boxes import HALLS, everything_in, pack, write, zipped


def install(tmp_path, text):
    return installing.install(ImportRequest(zipped(tmp_path / "Mine.zip", {"pack.yaml": f"game: {HALLS}\n{text}"})))


@pytest.mark.parametrize("naming", ["", "name: Mine  # é", "NAME: 'Mine'", "name: >-\n  Mine", "name:"])
def test_two_packs_of_one_name_are_both_kept(tmp_path, naming):
    first, second = (install(tmp_path, f"# ż\n{naming}\nabout: v{n}") for n in (1, 2))
    assert [(each.name, each.about) for each in installed_packs.installed()] == [("Mine", "v1"), ("Mine (2)", "v2")]
    assert (first.namesake, second.namesake, installed_packs.removed()) == (None, first.pack, [])
    assert read_pack(second.pack.path)[1].packs == ("Mine (2)",)
    assert "# ż" in (second.pack.path / "pack.yaml").read_text("utf-8")


def test_a_friends_pack_never_becomes_ones_own(tmp_path):
    theirs = install(tmp_path, "name: My Halls of Horror").pack
    assert installed_packs.personal_pack(HALLS).path != theirs.path
    assert installed_packs.personal_pack(HALLS).name == "My Halls of Horror (2)"


def test_a_removed_pack_is_restored_beside_the_one_that_took_its_name(tmp_path):
    old, new = (install(tmp_path, f"about: v{n}").pack for n in (1, 2))
    installed_packs.supersede(old, new)
    assert [(each.name, each.about) for each in installed_packs.installed()] == [("Mine", "v2")]
    installing.restore(*installed_packs.removed())
    assert [(each.name, each.about) for each in installed_packs.installed()] == [("Mine", "v2"), ("Mine (2)", "v1")]
    assert installed_packs.removed() == []


@pytest.mark.parametrize("name", ["my-halls-of-horror", "By Hand v1.2", "By Hand.zip"])
def test_a_removed_pack_comes_back_as_it_was(name):
    path = installed_packs.folder() / name
    installed_packs.folder().mkdir(parents=True)
    zipped(path, {"pack.yaml": f"game: {HALLS}"}) if name.endswith("zip") else pack(path, "")
    before = installed_packs.installed()
    installed_packs.remove(path)
    assert installed_packs.installed() == []
    assert [installing.restore(*installed_packs.removed())] == before


def test_what_a_killed_import_leaves_is_cleared_but_never_a_pack_or_a_running_import(home):
    litter = {".partial-0123abcd/new/pack.yaml": "", ".partial-0123abcd.lock": "", ".partial-mine": "not ours"}
    write(installed_packs.folder(), litter | {f".partial-0123abcd/{SET_ASIDE}/mine/pack.yaml": f"game: {HALLS}"})
    write(installed_packs.folder(), {".partial-89abcdef-old/pack.yaml": f"game: {HALLS}\nname: Older"})
    write(gallery._folder(), {".waiting-0123456789ab/x": ""})
    installed_packs.clean_up_killed_imports()
    assert sorted(path.name for path in installed_packs.folder().iterdir()) == [".partial-mine", ".removed", "mine"]
    assert ([each.pack.name for each in installed_packs.removed()], everything_in(home / "pictures")) == (["Older"], [])
    with scratch_folder(installed_packs.folder()) as running:
        remove_abandoned(installed_packs.folder())
        assert running.is_dir()


@pytest.fixture
def draft(tmp_path):
    made = PackDraft(installed_packs.create(HALLS, "Mine").path)
    made.put(("ceremony", 0, "name"), "First")
    made.save()
    return made


def copies(draft):
    return "".join(path.read_text("utf-8") for path in (draft.folder / BACKUP_FOLDER).glob("*"))


def type_into(draft, change):
    path = draft.folder / CONTENT
    path.write_text(change(path.read_text("utf-8")), "utf-8")


def test_the_editors_own_files_need_no_copy(draft):
    again = PackDraft(draft.folder)
    again.put(("ceremony", 1, "flavour"), "# not\na comment")
    again.save()
    again.save()
    assert not (draft.folder / BACKUP_FOLDER).exists()


def test_a_comment_typed_at_the_end_of_a_line_is_kept_in_a_copy(draft):
    type_into(draft, lambda text: text.rstrip() + "  # mine\n")
    again = PackDraft(draft.folder)
    again.put(("about",), "Changed")
    again.save()
    assert "# mine" in copies(draft)


def test_what_is_typed_while_the_editor_is_open_is_taken_in(draft):
    type_into(draft, lambda text: text.replace("name: First", "name: Typed"))
    write(draft.folder, {"more.yaml": "add: {ceremony: [{id: a, name: Added}]}"})
    draft.put(("ceremony", 0, "symbols"), "3")
    draft.save()
    cards = read_pack(draft.folder)[1].ceremony
    assert (cards[0].name, cards[0].symbols, cards[-1].name) == ("Typed", 3, "Added")


@pytest.mark.parametrize("typed", ["name: Typed", "name: [Typed"])
def test_what_cannot_be_taken_in_is_kept_in_a_copy(draft, typed):
    type_into(draft, lambda text: text.replace("name: First", typed))
    draft.put(("ceremony", 0, "name"), "Edited")
    draft.save()
    assert (read_pack(draft.folder)[1].ceremony[0].name, typed in copies(draft)) == ("Edited", True)
