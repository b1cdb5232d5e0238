"""Saves and checks each change to the pack in a thread, so that typing never waits."""

from collections.abc import Mapping
from contextlib import suppress
from threading import Thread

from dreadtable.errors import DreadtableError
from dreadtable.games import content_of, editing_of
from dreadtable.packs.faults import Keys, Unknown
from dreadtable.packs.trees import Tree
from dreadtable.reports import report
from dreadtable.table.components import Component
from dreadtable.ui.app import App
from dreadtable.workshop.pack_draft import PackDraft, Verdict

PAUSE_MS = 200  # after a change, before it is checked
LOOK_MS = 1000  # between looks at the files, which another program may be editing


class DraftChecker:
    def __init__(self, app: App, draft: PackDraft) -> None:
        self.app, self.draft, self.editing = app, draft, editing_of(draft.rules.id)
        self.verdict = Verdict()
        self.designs: Mapping[str, Component] = {}  # as of the latest content that could be made
        self._saved = self._seen = draft.tree
        self._checked: Tree = None
        self._changed_at, self._looked_at = -PAUSE_MS, app.now
        self._thread: Thread | None = None
        self._coming, self._shown = Verdict(), None
        if draft.rules.refereed:
            self.designs = {each.id: each for each in draft.rules.components(content_of(draft.rules.id))}

    @property
    def is_checking(self) -> bool:
        return self._thread is not None or self._checked is not self.draft.tree

    def faults_in(self, keys: Keys) -> list[tuple[Keys, str]]:
        return [fault for fault in self.verdict.faults if fault[0][: len(keys)] == keys]

    def offered(self, keys: Keys, value: Tree) -> list[str]:
        """What it could refer to, if it is a reference to nothing."""
        near = (cause for at, cause in self.verdict.faults if keys[: len(at)] == at and isinstance(cause, Unknown))
        return next((cause.known for cause in near if cause.name == value), [])

    def update(self) -> bool:
        """Whether there is something new to show."""
        news, running = False, self._thread is not None and self._thread.is_alive()
        if not running and self.app.now - self._looked_at >= LOOK_MS:
            news = self._take_in_edits()
        if self._seen is not self.draft.tree:
            self._seen, self._changed_at = self.draft.tree, self.app.now
        if (content := self._coming.content) is not None and content is not self._shown:
            self._shown, news = content, True
            self.designs = {each.id: each for each in self.draft.rules.pieces(content)}
        if self._thread and not running:
            self._thread, self.verdict, news = None, self._coming, True
            self.designs = {**self.designs, **{each.id: each for each in self.verdict.sketches}}
        if self._thread is None and self.is_checking and self.app.now - self._changed_at >= PAUSE_MS:
            self._start()
        return news

    def _take_in_edits(self) -> bool:
        """On the window's thread, where the tree is changed."""
        self._looked_at, before = self.app.now, self.draft.tree
        with suppress(DreadtableError):  # Saving meets the same trouble, and says so.
            self.draft.merge_file_edits()
        if self._saved is before:  # The files are not rewritten under someone who is typing in them.
            self._saved = self.draft.tree
        return self.draft.tree is not before

    def _start(self) -> None:
        self._take_in_edits()
        self._checked, self._coming = self.draft.tree, Verdict()
        self._thread = Thread(target=self._work, args=(self._coming, self.draft.tree), daemon=True)
        self._thread.start()

    def _work(self, verdict: Verdict, tree: Tree) -> None:
        try:
            self._save(tree)
            self.draft.check(verdict=verdict)
        except DreadtableError as error:
            verdict.faults = [((), str(error))]
        except Exception as error:
            verdict.faults = [((), f"The check itself failed. {report(error)}")]

    def _save(self, tree: Tree) -> None:
        if tree is not self._saved:
            self.draft.save()
            self._saved = tree

    def save(self) -> None:
        """Now, and in this thread."""
        if self._thread:
            self._thread.join()
        self._save(self.draft.tree)

    def finish(self) -> None:
        """Waits for the verdict on the pack as it is."""
        while self.is_checking:
            if self._thread is None:
                self._start()
            assert self._thread
            self._thread.join()
            self.update()
