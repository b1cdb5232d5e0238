"""What the cards' verbs do. `verbs` lists them all."""
