"""Encrypted rooms, stored and forwarded by Nostr relays. Nothing here knows what a room is for."""
