"""Where the built application begins. It imports nothing of ours until it can tell of a failure to."""

import sys
from importlib import util


def start() -> int:
    try:
        from dreadtable.cli import main
    except Exception as error:
        if "dreadtable" not in sys.modules and (package := util.find_spec("dreadtable")):
            sys.modules["dreadtable"] = util.module_from_spec(package)  # Running its __init__ would fail again.
        from dreadtable.intent import wants_window
        from dreadtable.ui.system.alerts import tell

        tell(error, wants_window(sys.argv[1:]))
        return 1
    return main()


if __name__ == "__main__":
    sys.exit(start())
