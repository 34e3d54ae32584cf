"""The public relays that a site uses unless its owner names others."""

DEFAULT_RELAYS = (
    "wss://nos.lol",
    "wss://nostr.data.haus",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://relay.nostr.wirednet.jp",
    "wss://nostr.oxtr.dev",
)
