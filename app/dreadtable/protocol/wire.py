"""Messages and updates as bytes. Every client uses these, even in the host's own process."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from dreadtable.errors import Refused
from dreadtable.protocol.commands import Message
from dreadtable.protocol.updates import Update

LONGEST_MESSAGE = 4_000_000  # bytes: enough to move every piece of a full table at once

# Keys are sorted, as the order in which a mapping was filled can tell of a secret.
encode = msgspec.json.Encoder(order="deterministic").encode
decode_update = msgspec.json.Decoder(Update).decode
_messages = msgspec.json.Decoder(Message)


def decode_message(data: bytes) -> Message:
    if len(data) > LONGEST_MESSAGE:
        raise Refused(f"A command is at most {LONGEST_MESSAGE:,} bytes long.")
    try:
        return _messages.decode(data)
    except (ValueError, RecursionError) as error:
        raise Refused(f"That is not a command: {str(error)[:200]}.") from error


class Link(Protocol):
    """A client's way to its host. Neither call waits for it."""

    def send(self, message: bytes) -> None: ...

    def receive(self) -> Sequence[bytes]: ...

    def close(self) -> None: ...
