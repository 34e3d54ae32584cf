"""The contract that every game meets, and all that is written once against it."""
