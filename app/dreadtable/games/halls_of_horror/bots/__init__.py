"""The computer's play: as a Participant, and as whoever runs the Ceremony."""
