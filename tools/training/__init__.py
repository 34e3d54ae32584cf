"""What the games' trainers share. Their inner loops are C, and none of it ships.

The kernels take their constants from the opponents' modules, and tests hold their rules, features
and networks to the Python.
"""
