"""What every screen stands in: the address, dialogs, messages and settings."""
