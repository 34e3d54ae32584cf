"""Games between devices, carried by Nostr relays. Nothing here touches a browser or a network."""
