"""What every screen with a table shares: pacing, the frame and the seats."""
