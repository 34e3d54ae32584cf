"""Benchmarks, training and other programs that never ship to the browser."""
