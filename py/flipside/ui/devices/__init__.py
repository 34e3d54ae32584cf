"""A player's paired devices, which keep one library in step through relays."""
