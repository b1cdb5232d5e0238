"""The values that lie on the table beside the pieces. The referee itself reads these two names."""

from dreadtable.gamekit.marks import NumberMark

ROUND = NumberMark("round")
ACTIVE = NumberMark("active")  # the seat whose turn it is
