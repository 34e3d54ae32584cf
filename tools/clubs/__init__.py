"""Clubs on the toy network, for tests, fuzzers and benchmarks."""
