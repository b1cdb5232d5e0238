"""Accounts for everything that an import reads, and writes its report. Start at `ledger.py`."""
