"""Encrypted rooms, stored and forwarded by Nostr relays. Nothing here knows what a room is for.

A room's tag (32 digits) and key are the SHA-256 of
`json.dumps(["flipside room", PURPOSE, secret])`, for `tag` and `encryption`. A post is one event,
with the tags `d`, `x` (the room's) and `expiration`, encrypted from that key to itself (NIP-44):

    SLOT REVISION REISSUES CLOCK-SHIFT
    the text, of at most 40,000 bytes

The highest revision in a slot stands, and dates order nothing.

One subscription hears all of a device's rooms. Another asks for what is stored: on connecting, then
every minute, and up to every 30 for a quiet or large room. Whatever a relay lacks is sent again,
other people's posts included. Each relay has one event in flight, and a pace of its own. When it:

- has been sent 50 events in a burst, it gets one every 1.2 s, and only each slot's newest;
- says `rate-limited`, refuses otherwise, or does not give an event back, the device waits 15 s,
  doubling to 4 minutes;
- is strict, and a club has 9 members or more, the device waits before each event, at random, up to
  8 s for each member;
- says `banned`, `blocked`, `pow`, `restricted` or `auth-required`, it rests for an hour, or until
  Try again;
- refuses a date that no other relay has taken, the post is signed again with a shifted clock, by up
  to 420 days either way;
- gives no answer for 10 s, or closes the socket, the device reconnects: after 0.5 s at first and
  60 s at most, and at once when the page is shown again;
- sends over 66,000 characters in a frame, or JSON over 32 deep, the frame is dropped;
- sends 400 frames in 10 s unasked, the device hangs up.
"""
