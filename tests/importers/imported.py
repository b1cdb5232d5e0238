"""Another tabletop's file, imported and laid out."""

from dreadtable import matches
from dreadtable.games import SANDBOX, read_pack
from dreadtable.importers.importing import run_import
from dreadtable.importers.request import ImportRequest


class Imported:
    def __init__(self, path, **more):
        out = path.with_name("out")
        self.report = run_import(ImportRequest(path, **more), out)
        self.content = read_pack(out)[1]
        self.match = matches.start(SANDBOX, 2, content=self.content)
        self.designs = {each.name: each for each in self.content.pieces}
        self.left_out = {each.label: each.why_not for each in self.report.left_out}
        self.changes = {each.label: "; ".join(each.changes) for each in self.report.changed}

    @property
    def play(self):
        return self.match.play()

    def face(self, piece):
        return self.play.component(piece.id).showing(True, piece.value)

    def names(self, place="board"):
        """From the bottom up. A bag or a note goes by its text."""
        return [each.text or self.face(each).title for each in self.play.inside(place)]

    def piece(self, name):
        return self.play.inside("board")[self.names().index(name)]

    def position(self, name):
        return self.piece(name).x, self.piece(name).y

    def seen(self):
        """The designs that the first seat can make out on the table, at any depth."""
        return {each.component for each in self.match.view(1).pieces if each.place != "box"}
