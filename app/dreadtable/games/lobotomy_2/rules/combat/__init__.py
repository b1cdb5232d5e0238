"""An attack by anyone, and its special effects: wounds, conditions, healing and death."""
