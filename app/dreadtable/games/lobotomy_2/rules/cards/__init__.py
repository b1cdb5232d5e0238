"""What cards give and do: abilities, their costs and effects, and the limits on holding them."""
