"""A deal that no one player can see or choose: threshold ElGamal, with an audit at the end."""
