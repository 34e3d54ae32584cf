"""A deal that no one player can see or choose: threshold ElGamal, with an audit at the end.

The group is ristretto255, from `@noble/curves`. The tests use libsodium's, and compare the two.

1. The key (`value`). Once the seating is final, the first two people each pick a secret line, and
   send every person its value at `seat + 1` (NIP-44). The key is the sum of both lines at 0, so any
   two people can open a card, and no one can.
2. The deck (`deck`). The first dealer shuffles, turns two-sided cards at random, and encrypts each
   face. The second adds a key, does the same, and keeps as many cards as the game needs. Sunrise
   Sunset has a deck for each round, shuffled a round ahead. So the first card waits for each
   dealer's device in turn.
3. Showing (`share`). A move carries its player's share of just the faces that it shows, and the
   next device to look adds its own. For a card in a hand, only the other player gives a share.
4. Hidden moves name a salted commitment in place of the card, as in `play ?HASH 2`. It is opened
   (`open`) when the rules show the card.
5. The audit (`secret`). Lines, shuffles, salts and the key for step 1's letters all come from one
   secret: a hash of the signing key and the room. At the end everyone shows theirs, and each device
   works all of it out again. Any two secrets are enough in Verso.

Until then a device plays on a state with stand-ins for the cards that it has not seen. A game's
part in this is a `HiddenDeal`, which its manifest names as `deal`.
"""
