"""What the application needs of the operating system, beyond a window."""
