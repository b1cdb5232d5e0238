"""The questions and progress of an import."""
