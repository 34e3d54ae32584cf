"""For trying online play without a public relay: a simulated network, and a real local relay."""
