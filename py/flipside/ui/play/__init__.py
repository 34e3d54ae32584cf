"""The parts that a screen with a table is composed of."""
