"""Safe readers for the formats that users' files come in: text, YAML, XML and images."""
