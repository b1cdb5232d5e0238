"""What is on screen now: the event being played, the arrangement, and where the camera goes."""
