"""Paired devices on the toy network, for tests and benchmarks."""
