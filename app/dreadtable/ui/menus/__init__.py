"""The scenes of the stack."""
