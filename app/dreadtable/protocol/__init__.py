"""All that a host and its clients share: plain data, and its encoding."""
